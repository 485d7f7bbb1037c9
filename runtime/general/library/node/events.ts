// More of Node's events module, and the web's events and abort signals.

class __general___module_events {
  __limit: number | undefined;

  static get defaultMaxListeners(): number {
    return 10;
  }
  static set defaultMaxListeners(limit: number) {}
  static setMaxListeners(): void {}
  static addAbortListener(signal: AbortSignal, listener: Function): object {
    if (signal.aborted) queueMicrotask(listener);
    else signal.addEventListener("abort", listener, { once: true });
    return { [Symbol.dispose]: () => signal.removeEventListener("abort", listener) };
  }
  static getEventListeners(emitter: __module_events, name: unknown): Function[] {
    return emitter.listeners(name);
  }
  static listenerCount(emitter: __module_events, name: unknown): number {
    return emitter.listenerCount(name);
  }
  static once(emitter: any, name: unknown, options?: any): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      __onAbort(options?.signal, reject);
      if (typeof emitter.once !== "function")
        return emitter.addEventListener(name, (event: Event) => resolve([event]), { once: true });
      const fail = (error: unknown) => {
        emitter.off(name, finish);
        reject(error);
      };
      const finish = (...values: unknown[]) => {
        emitter.off("error", fail);
        resolve(values);
      };
      if (name !== "error") emitter.once("error", fail);
      emitter.once(name, finish);
    });
  }
  static on(emitter: __module_events, name: unknown, options?: any): AsyncIterable<unknown[]> {
    const events = new __Readable({ objectMode: true, read() {}, signal: options?.signal });
    const keep = (...values: unknown[]) => events.push(values);
    emitter.on(name, keep).on("error", (error: unknown) => events.destroy(error));
    for (const last of options?.close ?? []) emitter.once(last, () => events.push(null));
    events.on("close", () => emitter.off(name, keep));
    return events[Symbol.asyncIterator]();
  }

  rawListeners(name: unknown): Function[] {
    return this.listeners(name);
  }
  getMaxListeners(): number {
    return this.__limit ?? 10;
  }
  __add(name: unknown, listener: Function, isOnce: boolean, goesFirst: boolean): this {
    if (typeof listener !== "function")
      throw __coded(
        new TypeError('The "listener" argument must be of type function'),
        "ERR_INVALID_ARG_TYPE",
      );
    if (this.__listeners?.has("newListener")) this.emit("newListener", name, listener);
    const entry = { listener, isOnce };
    (this.__listeners ??= new Map()).set(
      name,
      goesFirst ? [entry, ...this.__entries(name)] : [...this.__entries(name), entry],
    );
    this.__onListener(name);
    return this;
  }
  __remove(name: unknown, removed: any): this {
    this.__shared___remove(name, removed);
    if (removed !== undefined && this.__listeners?.has("removeListener"))
      this.emit("removeListener", name, removed.listener);
    return this;
  }
}

class Event {
  constructor(type: unknown, options?: any) {
    this.type = `${type}`;
    this.defaultPrevented = false;
    this.cancelable = !!options?.cancelable;
    this.__isStopped = false;
  }
  preventDefault(): void {
    this.defaultPrevented = this.cancelable;
  }
  stopPropagation(): void {}
  stopImmediatePropagation(): void {
    this.__isStopped = true;
  }
}

class CustomEvent extends Event {
  constructor(type: unknown, options?: any) {
    super(type, options);
    this.detail = options?.detail ?? null;
  }
}

class EventTarget {
  __handlers: { type: string; handler: any; isOnce: boolean }[] = [];

  addEventListener(type: string, handler: unknown, options?: any): void {
    if (
      !handler ||
      this.__handlers.some((entry) => entry.type === type && entry.handler === handler)
    )
      return;
    this.__handlers = [...this.__handlers, { type, handler, isOnce: !!options?.once }];
    __onAbort(options?.signal, () => this.removeEventListener(type, handler));
  }
  removeEventListener(type: string, handler: unknown): void {
    this.__handlers = this.__handlers.filter(
      (entry) => entry.type !== type || entry.handler !== handler,
    );
  }
  dispatchEvent(event: Event): boolean {
    event.target = event.currentTarget = this;
    for (const entry of this.__handlers) {
      if (entry.type !== event.type || event.__isStopped || !this.__handlers.includes(entry))
        continue;
      if (entry.isOnce) this.removeEventListener(entry.type, entry.handler);
      if (typeof entry.handler === "function") silt_apply(entry.handler, this, [event]);
      else entry.handler.handleEvent(event);
    }
    return !event.defaultPrevented;
  }
}

class AbortSignal extends EventTarget {
  __reason: unknown;

  static abort(reason?: unknown): AbortSignal {
    return new AbortSignal().__abort(reason);
  }
  static timeout(delay: number): AbortSignal {
    const signal = new AbortSignal();
    setTimeout(
      () =>
        signal.__abort(
          new DOMException("The operation was aborted due to timeout", "TimeoutError"),
        ),
      delay,
    ).unref();
    return signal;
  }
  static any(signals: AbortSignal[]): AbortSignal {
    const all = new AbortSignal();
    for (const signal of signals) __onAbort(signal, () => all.__abort(signal.reason));
    return all;
  }
  get aborted(): boolean {
    return this.__reason !== undefined;
  }
  get reason(): unknown {
    return this.__reason;
  }
  throwIfAborted(): void {
    if (this.__reason !== undefined) throw this.__reason;
  }
  __abort(reason: unknown): this {
    if (this.__reason !== undefined) return this;
    this.__reason =
      reason === undefined ? new DOMException("This operation was aborted", "AbortError") : reason;
    const event = new Event("abort");
    this.onabort?.(event);
    this.dispatchEvent(event);
    return this;
  }
}

class AbortController {
  __signal = new AbortSignal();

  get signal(): AbortSignal {
    return this.__signal;
  }
  abort(reason?: unknown): void {
    this.__signal.__abort(reason);
  }
}

function __abortError(cause: unknown): Error {
  const error = __coded(
    new Error("The operation was aborted", cause === undefined ? {} : { cause }),
    "ABORT_ERR",
  );
  error.name = "AbortError";
  return error;
}

// Calls `action` with Node's error once the signal, if there is one, is aborted.
function __onAbort(signal: AbortSignal | undefined, action: Function): void {
  const act = () => action(__abortError(signal.reason));
  if (signal?.aborted) act();
  else signal?.addEventListener("abort", act, { once: true });
}
