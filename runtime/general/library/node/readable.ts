// Node's stream module: what all streams share, and the readable ones.

class __module_stream extends __module_events {
  __isDestroyed = false;
  __isClosed = false;
  __failure: unknown;
  __openSides = 0;
  __closesItself = true;
  __isBuilding = false; // until `_construct` has finished
  __whenBuilt: Function[] = [];

  static get Stream(): unknown {
    return __module_stream;
  }
  static get Readable(): unknown {
    return __Readable;
  }
  static get Writable(): unknown {
    return __Writable;
  }
  static get Duplex(): unknown {
    return __Duplex;
  }
  static get Transform(): unknown {
    return __Transform;
  }
  static get PassThrough(): unknown {
    return __PassThrough;
  }
  static get promises(): unknown {
    return __module_stream_promises;
  }
  static get pipeline(): Function {
    return __pipeline;
  }
  static get finished(): Function {
    return __finished;
  }
  static getDefaultHighWaterMark(isForObjects: boolean): number {
    return isForObjects ? 16 : 16384;
  }

  // Takes the options that are not about one side.
  __configure(options: any): void {
    for (const name of [
      "read",
      "write",
      "writev",
      "final",
      "destroy",
      "construct",
      "transform",
      "flush",
    ])
      if (typeof options?.[name] === "function") this[`_${name}`] = options[name];
    this.__closesItself = options?.autoDestroy !== false;
    __onAbort(options?.signal, (error: Error) => this.destroy(error));
    this.__isBuilding = typeof this._construct === "function";
    const finish = (error: unknown) => {
      this.__isBuilding = false;
      if (error) this.destroy(error);
      for (const action of this.__whenBuilt.splice(0)) __soon(action);
    };
    if (this.__isBuilding) __soon(() => this._construct(finish));
  }
  __finishSide(): void {
    if (--this.__openSides === 0 && this.__closesItself) this.destroy();
  }
  get destroyed(): boolean {
    return this.__isDestroyed;
  }
  set destroyed(value: boolean) {
    this.__isDestroyed = value;
  }
  get closed(): boolean {
    return this.__isClosed;
  }
  get errored(): unknown {
    return this.__failure ?? null;
  }
  destroy(error?: unknown): this {
    if (this.__isDestroyed) return this;
    this.__isDestroyed = true;
    this.__failure = error || undefined;
    const finish = (failure: unknown) => {
      this.__isClosed = true;
      __soon(() => {
        if (failure) this.emit("error", failure);
        this.emit("close");
      });
    };
    const begin = () => this._destroy(error || null, finish);
    if (this.__isBuilding) __push(this.__whenBuilt, begin);
    else begin();
    return this;
  }
  _destroy(error: unknown, done: Function): void {
    done(error);
  }
  // Code for ES5 has streams that only emit events.
  pipe(target: any, options?: { end?: boolean }): unknown {
    const source = this;
    const resume = () => source.resume?.();
    const write = (chunk: unknown) => {
      if (target.write(chunk) !== false) return;
      source.pause?.();
      target.once("drain", resume);
    };
    const end = () => options?.end === false || "__isStandard" in target || target.end();
    const stop = (other: unknown) => other === source && source.off("data", write).off("end", end);
    source.on("data", write).on("end", end);
    target.on("unpipe", stop).once("close", () => source.unpipe?.(target));
    target.emit("pipe", source);
    return target;
  }
}

function __streamError(message: string, code: string): Error {
  return __coded(new Error(message), code);
}

function __checkedChunk(
  chunk: unknown,
  encoding: string | undefined,
  keepsText: boolean,
): string | Buffer {
  if (typeof chunk === "string") return keepsText ? chunk : Buffer.from(chunk, encoding);
  if (silt_is_view(chunk))
    return chunk instanceof Buffer
      ? chunk
      : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  throw __coded(
    new TypeError(
      'The "chunk" argument must be of type string or an instance of Buffer or Uint8Array',
    ),
    "ERR_INVALID_ARG_TYPE",
  );
}

class __Readable extends __module_stream {
  __chunks: unknown[] = [];
  __buffered = 0;
  __decoder: __StringDecoder | undefined;
  __flows: boolean | null = null;
  __targets: unknown[] = [];
  __isAsking = false; // `_read` has not pushed yet
  __isInRead = false;
  __isExhausted = false;
  __hasEnded = false;
  __hasNews = false; // for the listeners of "readable"
  __isWanted = false;
  __isScheduled = false;

  constructor(options?: any) {
    super();
    this.__readsObjects = !!(options?.objectMode || options?.readableObjectMode);
    this.__readMark =
      options?.highWaterMark ??
      options?.readableHighWaterMark ??
      (this.__readsObjects ? 16 : 16384);
    this.__openSides++;
    this.__configure(options);
    if (options?.encoding) this.setEncoding(options.encoding);
  }
  static from(items: any, options?: object): __Readable {
    const all = typeof items === "string" || silt_is_view(items) ? [items] : items;
    const iterator = __iteratorFrom(all, all[Symbol.asyncIterator] ?? all[Symbol.iterator]);
    const stream = new __Readable({ objectMode: true, highWaterMark: 1, ...options });
    const settled = (value: any, use: Function) =>
      typeof value?.then === "function"
        ? __afterAwait(value, use, (error: unknown) => stream.destroy(error))
        : use(value);
    const keep = (result: IteratorResult<unknown>) =>
      settled(result.done ? null : result.value, (chunk: unknown) => stream.push(chunk));
    stream._read = () => settled(iterator.next(), keep);
    stream._destroy = (error: unknown, done: Function) =>
      __afterAwait(iterator.return?.(), () => done(error), done);
    return stream;
  }

  get readable(): boolean {
    return !this.__isDestroyed && !this.__hasEnded;
  }
  set readable(value: boolean) {}
  get readableEnded(): boolean {
    return this.__hasEnded;
  }
  get readableFlowing(): boolean | null {
    return this.__flows;
  }
  get readableLength(): number {
    return this.__buffered;
  }
  get readableObjectMode(): boolean {
    return this.__readsObjects;
  }
  get readableHighWaterMark(): number {
    return this.__readMark;
  }
  get readableEncoding(): string | null {
    return this.__decoder?.encoding ?? null;
  }
  _read(): void {
    throw __streamError("The _read() method is not implemented", "ERR_METHOD_NOT_IMPLEMENTED");
  }
  setEncoding(encoding: string): this {
    this.__decoder = new __StringDecoder(encoding);
    this.__buffered = 0;
    for (const chunk of this.__chunks.splice(0)) this.__keep(this.__decoder.write(chunk), false);
    return this;
  }
  push(given: unknown, encoding?: string): boolean {
    this.__isAsking = false;
    if (given === null) {
      if (this.__decoder !== undefined && !this.__isExhausted)
        this.__keep(this.__decoder.end(), false);
      this.__isExhausted = this.__hasNews = true;
    } else if (this.__isExhausted) {
      this.destroy(__streamError("stream.push() after EOF", "ERR_STREAM_PUSH_AFTER_EOF"));
    } else if (!this.__isDestroyed && (given !== undefined || this.__readsObjects)) {
      let chunk = this.__readsObjects
        ? given
        : __checkedChunk(given, encoding, this.__decoder !== undefined && !encoding);
      if (this.__decoder !== undefined && silt_is_view(chunk)) chunk = this.__decoder.write(chunk);
      const isDirect =
        this.__flows && this.__buffered === 0 && !this.__isInRead && this.listenerCount("data") > 0;
      if (!isDirect) this.__keep(chunk, false);
      else if (this.__readsObjects || chunk.length > 0) this.emit("data", chunk);
    }
    this.__schedule();
    return !this.__isExhausted && (this.__buffered < this.__readMark || this.__buffered === 0);
  }
  unshift(chunk: unknown, encoding?: string): void {
    this.__keep(
      this.__readsObjects ? chunk : __checkedChunk(chunk, encoding, this.__decoder !== undefined),
      true,
    );
    this.__schedule();
  }
  read(size?: number): unknown {
    if (this.__isDestroyed) return null;
    if (size > this.__readMark && !this.__readsObjects) this.__readMark = size;
    const wanted = () =>
      size === 0
        ? 0
        : this.__readsObjects
          ? 1
          : (size ?? (this.__flows ? this.__chunks[0]?.length : this.__buffered) ?? 0);
    this.__isWanted = true;
    if (this.__buffered === 0 || this.__buffered - wanted() < this.__readMark) this.__ask();
    const count = wanted() <= this.__buffered ? wanted() : this.__isExhausted ? this.__buffered : 0;
    const chunk = count > 0 ? this.__take(count) : null;
    if (this.__buffered === 0 && this.__isExhausted) __soon(() => this.__end());
    if (chunk !== null) this.emit("data", chunk);
    return chunk;
  }
  pause(): this {
    const wasFlowing = this.__flows !== false;
    this.__flows = false;
    if (wasFlowing) this.emit("pause");
    return this;
  }
  resume(): this {
    if (!this.__flows) __soon(() => this.emit("resume"));
    this.__flows = this.listenerCount("readable") === 0;
    this.__isWanted = true;
    this.__schedule();
    return this;
  }
  isPaused(): boolean {
    return this.__flows === false;
  }
  pipe(target: any, options?: object): unknown {
    __push(this.__targets, target);
    super.pipe(target, options);
    if (this.__hasEnded) __soon(() => "__isStandard" in target || target.end());
    this.resume();
    return target;
  }
  unpipe(target?: unknown): this {
    const leaving = this.__targets.filter(
      (other: unknown) => target === undefined || other === target,
    );
    this.__targets = this.__targets.filter((other: unknown) => !leaving.includes(other));
    for (const other of leaving) other.emit("unpipe", this);
    return leaving.length > 0 && this.__targets.length === 0 ? this.pause() : this;
  }
  async *[Symbol.asyncIterator](): AsyncIterable<unknown> {
    let wake: Function | undefined;
    let outcome: unknown[] | undefined;
    this.on("readable", () => wake?.());
    __finished(this, { writable: false }, (error: unknown) => {
      outcome = [error];
      wake?.();
    });
    try {
      for (;;) {
        const chunk = this.read();
        if (chunk !== null) yield chunk;
        else if (outcome === undefined) await new Promise((resolve: Function) => (wake = resolve));
        else if (outcome[0]) throw outcome[0];
        else return;
      }
    } finally {
      if (outcome === undefined) this.destroy();
    }
  }
  toArray(): Promise {
    return Array.fromAsync(this);
  }
  async forEach(visit: Function): Promise {
    for await (const chunk of this) await visit(chunk);
  }
  map(convert: Function): __Readable {
    return __Readable.from(__mapped(this, convert, () => true));
  }
  filter(test: Function): __Readable {
    return __Readable.from(__mapped(this, (chunk: unknown) => chunk, test));
  }

  __onListener(name: unknown): void {
    if (name === "data" && this.__flows !== false) this.resume();
    if (name !== "readable") return;
    this.__flows = false;
    this.__isWanted = true;
    this.__hasNews = this.__buffered > 0 || this.__isExhausted;
    this.__schedule();
  }
  __keep(chunk: any, goesFirst: boolean): void {
    if (!this.__readsObjects && chunk.length === 0) return;
    if (goesFirst) this.__chunks.unshift(chunk);
    else __push(this.__chunks, chunk);
    this.__buffered += this.__readsObjects ? 1 : chunk.length;
    this.__hasNews = true;
  }
  __take(count: number): unknown {
    this.__buffered -= count;
    if (this.__readsObjects || count === this.__chunks[0].length)
      return silt_take_first(this.__chunks);
    const chunks = this.__chunks;
    const all =
      chunks.length === 1
        ? chunks[0]
        : this.__decoder === undefined
          ? Buffer.concat(chunks)
          : chunks.join("");
    this.__chunks = count < all.length ? [all.slice(count)] : [];
    return all.slice(0, count);
  }
  __ask(): void {
    if (this.__isAsking || this.__isExhausted || this.__isDestroyed) return;
    if (this.__isBuilding) return __push(this.__whenBuilt, () => this.__schedule());
    this.__isAsking = this.__isInRead = true;
    try {
      this._read(this.__readMark);
    } catch (error) {
      this.destroy(error);
    }
    this.__isInRead = false;
  }
  __schedule(): void {
    if (this.__isScheduled) return;
    this.__isScheduled = true;
    __soon(() => {
      this.__isScheduled = false;
      const tells = this.__hasNews && !this.__isDestroyed && !this.__hasEnded;
      this.__hasNews = false;
      if (tells) this.emit("readable");
      while (this.__flows && this.read() !== null);
      if (this.__isWanted && (this.__buffered < this.__readMark || this.__buffered === 0))
        this.__ask();
    });
  }
  __end(): void {
    if (this.__hasEnded || this.__buffered > 0 || this.__isDestroyed) return;
    this.__hasEnded = true;
    this.emit("end");
    this.__finishSide();
  }
}

async function* __mapped(
  source: AsyncIterable<unknown>,
  convert: Function,
  test: Function,
): AsyncIterable<unknown> {
  for await (const chunk of source) if (await test(chunk)) yield convert(chunk);
}

class __StringDecoder {
  __held = "";

  constructor(encoding?: string) {
    this.encoding = __knownEncoding(encoding ?? "utf8");
  }
  write(chunk: string | Uint8Array): string {
    if (typeof chunk === "string") return chunk;
    const bytes = this.__held + __bytesOf(chunk);
    const isLead = (bytes.charCodeAt((bytes.length & ~1) - 1) & 0xfc) === 0xd8;
    const held = {
      utf8: __unfinished(bytes),
      utf16le: (bytes.length % 2) + (isLead ? 2 : 0),
      base64: bytes.length % 3,
      base64url: bytes.length % 3,
    };
    const end = bytes.length - (held[this.encoding] ?? 0);
    this.__held = bytes.slice(end);
    return __decoded(bytes.slice(0, end), this.encoding);
  }
  end(chunk?: Uint8Array): string {
    const text =
      (chunk === undefined ? "" : this.write(chunk)) + __decoded(this.__held, this.encoding);
    this.__held = "";
    return text;
  }
}

class __module_string_decoder {
  static get StringDecoder(): unknown {
    return __StringDecoder;
  }
}
