// Writable streams, those that do both, and pipelines.

function __startWriting(stream: any, options: any): void {
  stream.__writesObjects = !!(options?.objectMode || options?.writableObjectMode);
  stream.__writeMark =
    options?.highWaterMark ??
    options?.writableHighWaterMark ??
    (stream.__writesObjects ? 16 : 16384);
  stream.__keepsText = options?.decodeStrings === false;
  stream.__encoding = options?.defaultEncoding ?? "utf8";
  stream.__openSides++;
}

class __Writable extends __module_stream {
  __writes: { chunk: unknown; encoding: string; size: number; done?: Function }[] = [];
  __unwritten = 0;
  __corks = 0;
  __isWriting = false;
  __owesDrain = false;
  __isEnding = false;
  __isFinishing = false;
  __hasFinished = false;

  constructor(options?: any) {
    super();
    __startWriting(this, options);
    this.__configure(options);
  }
  static [Symbol.hasInstance](value: unknown): boolean {
    return silt_inherits_from(value, this) || (this === __Writable && "__writes" in value);
  }
  get writable(): boolean {
    return !this.__isDestroyed && !this.__isEnding;
  }
  set writable(value: boolean) {}
  get writableEnded(): boolean {
    return this.__isEnding;
  }
  get writableFinished(): boolean {
    return this.__hasFinished;
  }
  get writableLength(): number {
    return this.__unwritten;
  }
  get writableNeedDrain(): boolean {
    return this.__owesDrain;
  }
  get writableObjectMode(): boolean {
    return this.__writesObjects;
  }
  get writableHighWaterMark(): number {
    return this.__writeMark;
  }
  _write(chunk: unknown, encoding: string, done: Function): void {
    if (this._writev) return this._writev([{ chunk, encoding }], done);
    throw __streamError("The _write() method is not implemented", "ERR_METHOD_NOT_IMPLEMENTED");
  }
  setDefaultEncoding(encoding: string): this {
    this.__encoding = encoding;
    return this;
  }
  cork(): void {
    this.__corks++;
  }
  uncork(): void {
    if (this.__corks > 0) this.__corks--;
    this.__writeNext();
  }
  // The callback may take the place of the encoding.
  write(given: unknown, second?: any, third?: Function): boolean {
    const done = typeof second === "function" ? second : third;
    const encoding = typeof second === "string" ? second : this.__encoding;
    if (given === null)
      throw __coded(new TypeError("May not write null values to stream"), "ERR_STREAM_NULL_VALUES");
    const chunk = this.__writesObjects ? given : __checkedChunk(given, encoding, this.__keepsText);
    if (this.__isEnding || this.__isDestroyed) {
      const error = this.__isEnding
        ? __streamError("write after end", "ERR_STREAM_WRITE_AFTER_END")
        : __streamError("Cannot call write after a stream was destroyed", "ERR_STREAM_DESTROYED");
      __soon(() => done?.(error));
      this.destroy(error);
      return false;
    }
    const size = this.__writesObjects ? 1 : chunk.length;
    const hasRoom = (this.__unwritten += size) < this.__writeMark;
    this.__owesDrain ||= !hasRoom;
    __push(this.__writes, {
      chunk,
      encoding: !this.__writesObjects && typeof chunk !== "string" ? "buffer" : encoding,
      size,
      done,
    });
    this.__writeNext();
    return hasRoom && !this.__isDestroyed;
  }
  end(...values: any[]): this {
    const done = typeof values.at(-1) === "function" ? values.pop() : undefined;
    if (values[0] !== undefined && values[0] !== null) this.write(values[0], values[1]);
    if (done !== undefined) __finished(this, { readable: false, isEarly: true }, done);
    this.__corks = 0;
    this.__isEnding = true;
    this.__writeNext();
    return this;
  }

  __writeNext(): void {
    if (this.__isBuilding) return __push(this.__whenBuilt, () => this.__writeNext());
    while (
      !this.__isWriting &&
      !this.__isDestroyed &&
      this.__corks === 0 &&
      this.__writes.length > 0
    )
      this.__writeOne(silt_take_first(this.__writes));
    if (!this.__isEnding || this.__isWriting || this.__isFinishing || this.__isDestroyed) return;
    this.__isFinishing = true;
    const finish = () => {
      if (this.__isDestroyed) return;
      this.__hasFinished = true;
      this.emit("finish");
      this.__finishSide();
    };
    const done = (error: unknown) => (error ? this.destroy(error) : __soon(finish));
    __soon(() => this.__conclude(done));
  }
  __conclude(done: Function): void {
    if (typeof this._final === "function") this._final(done);
    else done();
  }
  __writeOne({ chunk, encoding, size, done }: any): void {
    let isInWrite = true;
    const report = (error: unknown) => {
      done?.(error ?? null);
      if (error) return void this.destroy(error);
      if (!this.__owesDrain || this.__unwritten > 0 || this.__isEnding || this.__isDestroyed)
        return;
      this.__owesDrain = false;
      this.emit("drain");
    };
    this.__isWriting = true;
    this._write(chunk, encoding, (error: unknown) => {
      this.__isWriting = !!error;
      this.__unwritten -= size;
      if (isInWrite)
        return error || done !== undefined || this.__owesDrain
          ? __soon(() => report(error))
          : undefined;
      this.__writeNext();
      report(error);
    });
    isInWrite = false;
  }
}

class __Duplex extends __Readable implements __Writable {
  constructor(options?: any) {
    super(options);
    __startWriting(this, options);
  }
  static [Symbol.hasInstance](value: unknown): boolean {
    return silt_inherits_from(value, this);
  }
}

class __Transform extends __Duplex {
  __heldDone: Function | undefined; // until the reader has room

  _transform(): void {
    throw __streamError("The _transform() method is not implemented", "ERR_METHOD_NOT_IMPLEMENTED");
  }
  _read(): void {
    const done = this.__heldDone;
    this.__heldDone = undefined;
    done?.();
  }
  _write(chunk: unknown, encoding: string, done: Function): void {
    const before = this.__buffered;
    this._transform(chunk, encoding, (error: unknown, result: unknown) => {
      if (!error && result !== undefined && result !== null) this.push(result);
      if (
        error ||
        this.__isEnding ||
        this.__buffered === before ||
        this.__buffered < this.__readMark
      )
        done(error);
      else this.__heldDone = done;
    });
  }
  __conclude(done: Function): void {
    const finish = (error: unknown, result: unknown) => {
      if (!error && result !== undefined && result !== null) this.push(result);
      if (!error) this.push(null);
      done(error);
    };
    super.__conclude((error: unknown) =>
      error || typeof this._flush !== "function" ? finish(error) : this._flush(finish),
    );
  }
}

class __PassThrough extends __Transform {
  _transform(chunk: unknown, _: string, done: Function): void {
    done(null, chunk);
  }
}

// Calls back once a stream has ended, failed or closed too soon. Returns a function that cancels that.
function __finished(stream: any, ...values: any[]): Function {
  let callback = values.pop();
  const options = values[0] ?? {};
  let reads =
    options.readable !== false && typeof stream.read === "function" && !stream.readableEnded;
  let writes =
    options.writable !== false && typeof stream.write === "function" && !stream.writableFinished;
  const finish = (error?: unknown) => {
    const action = callback;
    callback = undefined;
    action?.(error);
  };
  const check = () => {
    const willClose =
      "__openSides" in stream &&
      stream.__openSides <= 1 &&
      stream.__closesItself &&
      !options.isEarly;
    if (!reads && !writes && !willClose) finish();
  };
  const close = () =>
    finish(
      stream.errored ??
        (reads || writes
          ? __streamError("Premature close", "ERR_STREAM_PREMATURE_CLOSE")
          : undefined),
    );
  stream.on("end", () => check((reads = false))).on("finish", () => check((writes = false)));
  stream.on("error", finish).on("close", close);
  if (stream.closed || (!reads && !writes)) __soon(close);
  return () => (callback = undefined);
}

// A stage is a stream, an iterable, or a function of the stage before it. The last value is the callback.
function __pipeline(...values: any[]): unknown {
  let callback = __callable(values.pop());
  const options = silt_prototype_of(values.at(-1)) === Object.prototype ? values.pop() : {};
  const stages = values.length === 1 ? values[0] : values;
  const streams = [];
  const finish = (error: unknown, result?: unknown) => {
    const action = callback;
    callback = undefined;
    for (const stream of error ? streams : [])
      if (!("__isStandard" in stream)) stream.destroy?.(error);
    if (action !== undefined) __soon(() => action(error, result));
  };
  const watched = (stream: any, sides: object, onEnd?: Function) => {
    __push(streams, stream);
    __finished(stream, sides, (error: unknown) => (error ? finish(error) : onEnd?.()));
    return stream;
  };
  let last;
  stages.forEach((stage: any, i: int) => {
    const isLast = i === stages.length - 1;
    if (i === 0 || typeof stage === "function") {
      last = typeof stage === "function" ? stage(i === 0 ? options : last, options) : stage;
      if (isLast) __afterAwait(last, (result: unknown) => finish(undefined, result), finish);
      else if (typeof last.pipe === "function") watched(last, { writable: false });
      return;
    }
    const source = typeof last.pipe === "function" ? last : watched(__Readable.from(last), {});
    const staysOpen = "__isStandard" in stage || (isLast && options.end === false);
    if (staysOpen) source.on("end", () => finish());
    last = source.pipe(
      staysOpen ? stage : watched(stage, { readable: !isLast }, isLast ? finish : undefined),
      { end: !staysOpen },
    );
  });
  __onAbort(options.signal, finish);
  return last;
}

class __module_stream_promises {
  static pipeline(...values: unknown[]): Promise {
    return __promised(__pipeline, undefined, values);
  }
  static finished(...values: unknown[]): Promise {
    return __promised(__finished, undefined, values);
  }
}

class __module_stream_consumers {
  static async buffer(stream: AsyncIterable<unknown>): Promise {
    return Buffer.concat(await Array.fromAsync(stream, (chunk: unknown) => Buffer.from(chunk)));
  }
  static async text(stream: AsyncIterable<unknown>): Promise {
    return (await __module_stream_consumers.buffer(stream)).toString();
  }
  static async json(stream: AsyncIterable<unknown>): Promise {
    return JSON.parse(await __module_stream_consumers.text(stream));
  }
}
