// Standard input and files as streams, and Node's readline module. They read only as fast as the program takes.

declare function silt_has_input(descriptor: int, milliseconds: number): boolean;

let __standardInput: __Input | undefined;

// Runs `read` in a later turn, once the descriptor has something or has ended. Meanwhile timers go on.
function __whenReadable(input: __Input, read: Function): void {
  const longestWait = 50;
  setImmediate(() => {
    const untilTimer =
      __timeouts.length > 0 ? __timeouts[0].__due - performance.now() : longestWait;
    const wait = __immediates.length > 0 ? 0 : Math.max(0, Math.min(untilTimer, longestWait));
    if (!input.__isWanted() || silt_has_input(input.fd, wait)) read();
    else __whenReadable(input, read);
  });
}

class __Input extends __module_events {
  fd: int;
  __path: string | undefined; // of a file that is still to be opened
  __size: number;
  __decoder: TextDecoder | undefined;
  __isPaused = false;
  __isReading = false;
  __isIterated = false;
  __hasEnded = false;

  constructor(descriptor: int, path: string | undefined, size: number) {
    super();
    this.fd = descriptor;
    this.__path = path;
    this.__size = size;
  }
  get isTTY(): true | undefined {
    return silt_is_terminal(this.fd) ? true : undefined;
  }
  setEncoding(encoding: string): this {
    if (!__isUtf8(encoding)) silt_stop("RangeError: A stream is decoded only as utf8");
    this.__decoder = new TextDecoder("utf8", { ignoreBOM: true });
    return this;
  }
  pause(): this {
    this.__isPaused = true;
    return this;
  }
  resume(): this {
    this.__isPaused = false;
    if (!this.__isReading && !this.__hasEnded) this.__flow();
    return this;
  }
  destroy(): this {
    if (!this.__hasEnded && this.fd > 0) __module_fs.closeSync(this.fd);
    this.__hasEnded = true;
    return this;
  }
  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    this.__isIterated = true;
    try {
      while (!this.__hasEnded) {
        await new Promise((resolve: Function) => __whenReadable(this, resolve));
        const chunk = this.__read();
        if (chunk.length > 0) yield chunk;
      }
    } finally {
      this.destroy();
    }
  }

  __onListener(name: unknown): void {
    if (name === "readable")
      silt_stop("TypeError: The event readable is not supported; listen for data");
    if (name === "data" && !this.__isPaused) this.resume();
  }
  // Whether it is worth waiting for.
  __isWanted(): boolean {
    return this.__path === undefined && !this.__hasEnded && (this.__isIterated || !this.__isPaused);
  }
  __read(): Buffer | string {
    if (this.__path !== undefined) this.fd = __module_fs.openSync(this.__path);
    this.__path = undefined;
    const room = Buffer.allocUnsafe(this.__size);
    const bytes = room.subarray(0, __module_fs.readSync(this.fd, room));
    if (bytes.length === 0) this.destroy();
    return this.__decoder === undefined
      ? bytes
      : this.__decoder.decode(bytes, { stream: bytes.length > 0 });
  }
  __flow(): void {
    this.__isReading = true;
    __whenReadable(this, () => {
      this.__isReading = false;
      if (this.__isPaused || this.__hasEnded) return;
      let chunk;
      try {
        chunk = this.__read();
      } catch (error) {
        this.destroy().emit("error", error);
        return;
      }
      const isLast = this.__hasEnded;
      if (chunk.length > 0) this.emit("data", chunk);
      if (!isLast && !this.__isPaused) this.resume();
      if (!isLast) return;
      this.emit("end");
      this.emit("close");
    });
  }
}

// Splits a stream into lines, at "\n", "\r\n" and "\r". It does not edit lines at a terminal.
class __Interface extends __module_events {
  __input: __Input;
  __output: __Stream | undefined;
  __prompt: string;
  __decoder = new TextDecoder("utf8", { ignoreBOM: true });
  __rest = "";
  __followsReturn = false;
  __answer: Function | undefined;
  __isClosed = false;

  constructor(options: any, output?: __Stream) {
    super();
    const isStream = options instanceof __Input;
    this.__input = isStream ? __only(options, __Input) : options.input;
    this.__output = isStream ? output : options.output;
    this.__prompt = options.prompt ?? "> ";
    this.__input.on("error", (error: unknown) => this.emit("error", error));
    this.__input.on("data", (chunk: unknown) => {
      this.__take(__isTyped(chunk) ? this.__decoder.decode(chunk, { stream: true }) : `${chunk}`);
    });
    this.__input.on("end", () => {
      const last = this.__rest + this.__decoder.decode();
      if (last !== "" && !this.__isClosed) this.emit("line", last);
      this.close();
    });
    this.__input.resume();
  }
  setPrompt(prompt: string): void {
    this.__prompt = prompt;
  }
  prompt(): void {
    this.__output?.write(this.__prompt);
  }
  question(query: string, answer?: Function): unknown {
    if (this.__isClosed) throw __coded(new Error("readline was closed"), "ERR_USE_AFTER_CLOSE");
    this.__output?.write(query);
    this.__input.resume();
    if (typeof answer !== "function")
      return new Promise((resolve: Function) => (this.__answer = resolve));
    this.__answer = answer;
  }
  pause(): this {
    this.__input.pause();
    return this;
  }
  resume(): this {
    this.__input.resume();
    return this;
  }
  close(): void {
    if (this.__isClosed) return;
    this.__isClosed = true;
    this.__input.pause();
    this.emit("close");
  }
  // The input is paused while lines wait.
  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    let wake: Function | undefined;
    let failure: unknown;
    this.on("line", (line: unknown) => {
      if (lines.push(`${line}`) === 1) this.__input.pause();
      wake?.();
    });
    this.on("error", (error: unknown) => {
      failure = error;
      wake?.();
    });
    this.on("close", () => wake?.());
    while (lines.length > 0 || !this.__isClosed) {
      if (failure !== undefined) throw failure;
      if (lines.length > 0) {
        yield lines.shift();
      } else {
        this.__input.resume();
        await new Promise((resolve: Function) => (wake = resolve));
      }
    }
  }

  __take(text: string): void {
    if (text === "") return;
    const skipped = this.__followsReturn && text.startsWith("\n") ? 1 : 0;
    this.__followsReturn = text.endsWith("\r");
    const lines = text.slice(skipped).replaceAll("\r\n", "\n").replaceAll("\r", "\n").split("\n");
    lines[0] = this.__rest + lines[0];
    this.__rest = lines.pop();
    for (const line of lines) {
      const answer = this.__answer;
      this.__answer = undefined;
      if (answer === undefined) this.emit("line", line);
      else answer(line);
    }
  }
}

class __module_readline {
  static get promises(): unknown {
    return __module_readline_promises;
  }
  static createInterface(options: unknown, output?: __Stream): __Interface {
    return new __Interface(options, output);
  }
}

class __module_readline_promises extends __module_readline {}
