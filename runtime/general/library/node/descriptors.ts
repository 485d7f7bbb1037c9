// The streams of files, pipes and terminals, and more of Node's readline module.

declare function silt_write_some(descriptor: int, data: bytes, at: int): int;
declare function silt_terminal_size(descriptor: int, wantsRows: boolean): size;
declare function silt_set_raw_mode(descriptor: int, isRaw: boolean): void;

// Opens the file of a stream that has a path, in a later turn.
function __openLater(stream: any, path: unknown, flags: string, mode: unknown): void {
  stream.path = path;
  stream.fd = null;
  stream._construct = (done: Function) =>
    setImmediate(() => {
      try {
        stream.fd = __module_fs.openSync(path, flags, mode);
      } catch (error) {
        return done(error);
      }
      done();
      stream.emit("open", stream.fd);
      stream.emit("ready");
    });
  stream.__configure({});
}

function __closeDescriptor(stream: any): void {
  if (stream.fd > 2 && stream.__ownsDescriptor) silt_file_close(stream.fd);
}

class __Input extends __Readable {
  __watch: __Watch | undefined;
  bytesRead = 0;

  constructor(descriptor: number | undefined, options: any = {}, path?: unknown) {
    super({ highWaterMark: 65536, ...options });
    this.fd = descriptor;
    this.__position = options.start ?? -1;
    this.__left = (options.end ?? Infinity) - (options.start ?? 0) + 1;
    this.__ownsDescriptor = options.autoClose !== false;
    if (descriptor === undefined)
      __openLater(this, __pathOf(path), options.flags ?? "r", options.mode);
    else if (silt_is_terminal(descriptor)) this.isTTY = true;
  }
  _read(size: number): void {
    this.__watch = __watch(this.fd, false, () => {
      const room = __typed(__Layout.Buffer, Math.min(size, this.__left));
      const count = silt_file_read(this.fd, room, 0, room.length, this.__position);
      if (count < 0) return this.destroy(new __SystemError("read"));
      this.bytesRead += count;
      this.__left -= count;
      if (this.__position >= 0) this.__position += count;
      this.push(
        count === 0 ? null : count < room.length ? Buffer.from(room.subarray(0, count)) : room,
      );
    });
  }
  _destroy(error: unknown, done: Function): void {
    if (this.__watch !== undefined) this.__watch.action = undefined;
    __closeDescriptor(this);
    done(error);
  }
  // Standard input that is paused does not keep the program running.
  pause(): this {
    if (this.fd !== 0) return super.pause();
    if (this.__watch !== undefined) this.__watch.action = undefined;
    this.__isAsking = this.__isWanted = false;
    return super.pause();
  }
  close(done?: Function): void {
    if (done !== undefined) this.once("close", done);
    this.destroy();
  }
  ref(): this {
    return this.resume();
  }
  unref(): this {
    return this.pause();
  }
  setRawMode(isRaw: boolean): this {
    silt_set_raw_mode(this.fd, (this.isRaw = isRaw));
    return this;
  }
}

class __WriteStream extends __Writable {
  bytesWritten = 0;

  constructor(descriptor: number | undefined, options: any, path?: unknown) {
    super({ ...options, defaultEncoding: options.encoding ?? undefined });
    this.fd = descriptor;
    this.__ownsDescriptor = options.autoClose !== false;
    if (descriptor === undefined)
      __openLater(this, __pathOf(path), options.flags ?? "w", options.mode);
  }
  _write(chunk: Buffer, _: string, done: Function): void {
    const writeFrom = (at: number) => {
      const count = silt_write_some(this.fd, chunk, at);
      if (count < 0) return done(new __SystemError("write"));
      this.bytesWritten += count;
      if (at + count < chunk.length) __watch(this.fd, true, () => writeFrom(at + count));
      else done();
    };
    writeFrom(0);
  }
  _destroy(error: unknown, done: Function): void {
    __closeDescriptor(this);
    done(error);
  }
  close(done?: Function): void {
    if (done !== undefined) this.once("close", done);
    this.end();
  }
}

// Standard output or error, which takes everything at once.
class __Output extends __Writable {
  __isStandard = true;

  constructor(descriptor: number) {
    super();
    this.fd = descriptor;
    if (!silt_is_terminal(descriptor)) return;
    this.isTTY = true;
    this.columns = silt_terminal_size(descriptor, false);
    this.rows = silt_terminal_size(descriptor, true);
  }
  write(data: unknown, second?: any, third?: Function): boolean {
    if (typeof data === "string" && typeof second !== "string") silt_write(this.fd, data);
    else
      __writeBytes(
        this.fd,
        __checkedChunk(data, typeof second === "string" ? second : undefined, false),
      );
    const done = typeof second === "function" ? second : third;
    if (done !== undefined) __soon(() => done(null));
    return true;
  }
  get hasColors(): Function | undefined {
    return this.isTTY || this === __Output.prototype
      ? (count = 16) => count <= 2 ** __colorDepth()
      : undefined;
  }
  get getColorDepth(): Function | undefined {
    return this.isTTY || this === __Output.prototype ? __colorDepth : undefined;
  }
  cursorTo(column: number, row?: number): boolean {
    return __module_readline.cursorTo(this, column, row);
  }
  moveCursor(right: number, down: number): boolean {
    return __module_readline.moveCursor(this, right, down);
  }
  clearLine(side: number): boolean {
    return __module_readline.clearLine(this, side);
  }
  clearScreenDown(): boolean {
    return __module_readline.clearScreenDown(this);
  }
}

// In bits.
function __colorDepth(): number {
  const { NO_COLOR, TERM = "dumb", COLORTERM } = process.env;
  if (NO_COLOR !== undefined || TERM === "dumb") return 1;
  return COLORTERM === "truecolor" || COLORTERM === "24bit" ? 24 : TERM.includes("256") ? 8 : 4;
}

class __general___module_readline {
  static get Interface(): unknown {
    return __Interface;
  }
  static createInterface(options: any, output?: unknown): __Interface {
    return new __Interface(typeof options.on === "function" ? { input: options, output } : options);
  }
  static cursorTo(stream: __Writable, column: number, row?: number): boolean {
    return stream.write(
      typeof row === "number" ? `\x1b[${row + 1};${column + 1}H` : `\x1b[${column + 1}G`,
    );
  }
  static moveCursor(stream: __Writable, right: number, down: number): boolean {
    const move = (count: number, back: string, forth: string) =>
      count ? `\x1b[${Math.abs(count)}${count < 0 ? back : forth}` : "";
    return stream.write(move(right, "D", "C") + move(down, "A", "B"));
  }
  static clearLine(stream: __Writable, side: number): boolean {
    return stream.write(side < 0 ? "\x1b[1K" : side > 0 ? "\x1b[0K" : "\x1b[2K");
  }
  static clearScreenDown(stream: __Writable): boolean {
    return stream.write("\x1b[0J");
  }
}
