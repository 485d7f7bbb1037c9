// Node's child_process module, for a child's three standard streams.

declare function silt_spawn(
  words: unknown,
  variables: unknown,
  folder: string,
  descriptors: unknown,
  isDetached: boolean,
): int;
declare function silt_child_outcome(child: int, waits: boolean): int;

// `ends` has this process's end of each stream that is a pipe.
type __Started = { id: number; ends: (number | undefined)[]; error?: Error };

// The arguments and the options may each be left out.
function __commandOf(
  file: string,
  given: unknown[],
): { args: string[]; options: any; done?: Function } {
  const options =
    given.find(
      (value: unknown) => typeof value === "object" && value !== null && !silt_is_array(value),
    ) ?? {};
  if (typeof file !== "string") throw __typeError("file", "of type string", file);
  return {
    args: silt_is_array(given[0]) ? given[0] : [],
    options: __optionsOf(options, " uid gid argv0 "),
    done: given.find((value: unknown) => typeof value === "function"),
  };
}

function __startChild(file: string, args: string[], options: any, call: string): __Started {
  const shell = typeof options.shell === "string" ? options.shell : "/bin/sh";
  const words = options.shell
    ? [shell, "-c", [file, ...args].join(" ")]
    : [file, ...args.map((word: unknown) => `${word}`)];
  const variables = Object.entries(options.env ?? process.env)
    .filter((entry) => entry[1] !== undefined)
    .map((entry) => entry.join("="));
  if (words.concat(variables).some((word: string) => word.includes("\0")))
    throw __coded(
      new TypeError("The arguments must be strings without null bytes"),
      "ERR_INVALID_ARG_VALUE",
    );
  const ends = [];
  const opened = [];
  const descriptors = [0, 1, 2].map((i: int) => {
    const kind = (silt_is_array(options.stdio) ? options.stdio[i] : options.stdio) ?? "pipe";
    if (kind !== "pipe" && kind !== "ignore") return kind === "inherit" ? i : (kind.fd ?? kind);
    const pair =
      kind === "pipe" ? silt_open_pipe(i === 0 ? 1 : 0) : [silt_file_open("/dev/null", "r+", 0)];
    __checked(pair[0] ?? -1, call);
    if (kind === "pipe") ends[i] = i === 0 ? pair.pop() : pair.shift();
    __push(opened, pair[0]);
    return pair[0];
  });
  const id = silt_spawn(
    words,
    variables,
    __pathOf(options.cwd ?? "."),
    descriptors,
    options.detached,
  );
  const error =
    id < 0
      ? __spawnError(`${call} ${file}`, silt_file_error()[0], -silt_file_error_number(), file, args)
      : undefined;
  for (const descriptor of opened) silt_file_close(descriptor);
  return { id, ends, error };
}

function __spawnError(
  syscall: string,
  code: string,
  errno: number,
  path: string,
  spawnargs: string[],
): Error {
  return Object.assign(new Error(`${syscall} ${code}`), { errno, code, syscall, path, spawnargs });
}

// The exit code and the name of the signal, one of which is null.
function __endingOf(outcome: number): [number | null, string | null] {
  return outcome < 256 ? [outcome, null] : [null, __signalNames[outcome - 256]];
}

// Feeds a child and collects its output until it closes its streams. False if `deadline` comes first.
function __exchange(
  ends: (number | undefined)[],
  input: Buffer,
  output: Buffer[][],
  deadline: number,
): boolean {
  for (let sent = 0; ends.some((end: unknown) => end !== undefined);) {
    if (silt_performance_now() >= deadline) return false;
    const ready = [0, 1, 2].map((i: int) =>
      ends[i] === undefined ? -2 : 2 * ends[i] + +(i === 0),
    );
    silt_poll(ready, deadline - silt_performance_now());
    ready.forEach((state: number, i: int) => {
      if (state < 0) return;
      const room = i === 0 ? input : Buffer.alloc(65536);
      const count =
        i === 0
          ? silt_write_some(ends[i], room, sent)
          : silt_file_read(ends[i], room, 0, room.length, -1);
      if (i > 0 && count > 0) return __push(output[i], room.subarray(0, count));
      if (i === 0 && count >= 0 && (sent += count) < input.length) return;
      silt_file_close(ends[i]);
      ends[i] = undefined;
    });
  }
  return true;
}

function __outputOf(chunks: Buffer[], encoding: string | undefined | null): Buffer | string {
  return encoding && encoding !== "buffer"
    ? Buffer.concat(chunks).toString(encoding)
    : Buffer.concat(chunks);
}

function __runChild(file: string, args: string[], options: any): any {
  const started = __startChild(file, args, options, "spawnSync");
  const { id, ends } = started;
  const chunks = [0, 1, 2].map((i: int) => (i > 0 && ends[i] !== undefined ? [] : null));
  const isInTime = __exchange(
    ends,
    Buffer.from(options.input ?? ""),
    chunks,
    options.timeout > 0 ? silt_performance_now() + options.timeout : Infinity,
  );
  if (id < 0)
    return {
      error: started.error,
      status: null,
      signal: null,
      output: null,
      pid: 0,
      stdout: null,
      stderr: null,
    };
  for (const end of ends) if (end !== undefined) silt_file_close(end);
  if (!isInTime) silt_send_signal(id, __signalNumber(options.killSignal ?? "SIGTERM"));
  const [status, signal] = __endingOf(silt_child_outcome(id, true));
  const output = chunks.map((list: Buffer[] | null) => list && __outputOf(list, options.encoding));
  const failure = isInTime
    ? {}
    : { error: __spawnError(`spawnSync ${file}`, "ETIMEDOUT", -110, file, args) };
  return { ...failure, status, signal, output, pid: id, stdout: output[1], stderr: output[2] };
}

function __outputOrThrow(file: string, args: string[], options: any): Buffer | string | null {
  const result = __runChild(file, args, options);
  if (options.stdio === undefined && result.stderr?.length > 0)
    __writeBytes(2, Buffer.from(result.stderr));
  if (result.error === undefined && result.status === 0) return result.stdout;
  const complaint = result.stderr?.length > 0 ? `\n${result.stderr}` : "";
  throw Object.assign(
    result.error ?? new Error(`Command failed: ${[file, ...args].join(" ")}${complaint}`),
    result,
  );
}

let __children: __ChildProcess[] = [];

function __reviewChildren(): void {
  __children = __children.filter((child: __ChildProcess) => child.__isRunning());
  __signalWatch.keepsAlive = __children.some((child: __ChildProcess) => child.__keepsAlive);
}

class __ChildProcess extends __module_events {
  __keepsAlive = true;
  exitCode: number | null = null;
  signalCode: string | null = null;
  killed = false;

  constructor(file: string, args: string[], options: any) {
    super();
    __catchSignal(__signalNumber("SIGCHLD"));
    __onChildSignal = __reviewChildren;
    const { id, ends, error } = __startChild(file, args, options, "spawn");
    this.pid = id < 0 ? undefined : id;
    this.stdio = [0, 1, 2].map((i: int) =>
      ends[i] === undefined
        ? null
        : i === 0
          ? new __WriteStream(ends[i], {})
          : new __Input(ends[i], {}),
    );
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    this.__missing = 1;
    for (const stream of this.stdio.slice(1))
      if (stream?.on("close", () => this.__countDown())) this.__missing++;
    if (error !== undefined)
      return void __soon(() => this.__finish(error.errno, null, () => this.emit("error", error)));
    __soon(() => this.emit("spawn"));
    __push(__children, this);
    __signalWatch.keepsAlive = true;
    if (options.timeout > 0)
      setTimeout(() => this.kill(options.killSignal), options.timeout).unref();
    __onAbort(
      options.signal,
      (reason: Error) => this.kill(options.killSignal) && this.emit("error", reason),
    );
  }
  kill(signal: unknown = "SIGTERM"): boolean {
    const isSent =
      __children.includes(this) && silt_send_signal(this.pid, __signalNumber(signal)) === 0;
    this.killed ||= isSent;
    return isSent;
  }
  ref(): void {
    __reviewChildren((this.__keepsAlive = true));
  }
  unref(): void {
    __reviewChildren((this.__keepsAlive = false));
  }
  __isRunning(): boolean {
    const outcome = silt_child_outcome(this.pid, false);
    const [code, signal] = __endingOf(outcome);
    if (outcome >= 0)
      __soon(() => this.__finish(code, signal, () => this.emit("exit", code, signal)));
    return outcome < 0;
  }
  __finish(code: number | null, signal: string | null, announce: Function): void {
    this.exitCode = code;
    this.signalCode = signal;
    this.stdin?.destroy();
    announce();
    for (const stream of this.stdio.slice(1)) if (stream?.readableFlowing === null) stream.resume();
    this.__countDown();
  }
  __countDown(): void {
    if (--this.__missing === 0) this.emit("close", this.exitCode, this.signalCode);
  }
}

function __collectChild(file: string, given: unknown[], usesShell: boolean): __ChildProcess {
  const { args, options, done } = __commandOf(file, given);
  const child = new __ChildProcess(file, args, {
    ...options,
    shell: options.shell || usesShell,
    stdio: "pipe",
  });
  const chunks = [[], []];
  const cmd = [file, ...args].join(" ");
  let failure: Error | undefined;
  child.stdout.on("data", (chunk: unknown) => __push(chunks[0], Buffer.from(chunk)));
  child.stderr.on("data", (chunk: unknown) => __push(chunks[1], Buffer.from(chunk)));
  child.on("error", (error: Error) => (failure = Object.assign(error, { cmd })));
  return child.on("close", (code: number | null, signal: string | null) => {
    const [stdout, stderr] = chunks.map((list: Buffer[]) =>
      __outputOf(list, options.encoding === undefined ? "utf8" : options.encoding),
    );
    if (code !== 0)
      failure ??= Object.assign(new Error(`Command failed: ${cmd}\n${stderr}`), {
        code,
        killed: child.killed,
        signal,
        cmd,
      });
    done?.(failure ?? null, stdout, stderr);
  });
}

// `exec` or `execFile`, whose promise gives both streams.
function __collector(usesShell: boolean): Function {
  const run = (file: string, ...given: unknown[]) => __collectChild(file, given, usesShell);
  run[Symbol.for("nodejs.util.promisify.custom")] = (...values: unknown[]) => {
    const { promise, resolve, reject } = __capability(Promise);
    promise.child = run(...values, (error: Error | null, stdout: unknown, stderr: unknown) =>
      error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr }),
    );
    return promise;
  };
  return run;
}

class __module_child_process {
  static get ChildProcess(): unknown {
    return __ChildProcess;
  }
  static get exec(): Function {
    return __collector(true);
  }
  static get execFile(): Function {
    return __collector(false);
  }
  static spawn(file: string, ...given: unknown[]): __ChildProcess {
    const { args, options } = __commandOf(file, given);
    return new __ChildProcess(file, args, options);
  }
  static spawnSync(file: string, ...given: unknown[]): object {
    const { args, options } = __commandOf(file, given);
    return __runChild(file, args, options);
  }
  static execFileSync(file: string, ...given: unknown[]): unknown {
    const { args, options } = __commandOf(file, given);
    return __outputOrThrow(file, args, options);
  }
  static execSync(command: string, options?: any): unknown {
    return __outputOrThrow(command, [], { ...options, shell: options?.shell || true });
  }
}
