// Node's events module. The class is also the module, as `require("events")` is.

class __module_events {
  __listeners: Map<unknown, { listener: Function; isOnce: boolean }[]> | undefined;
  __limit = 10;

  static get EventEmitter(): unknown {
    return __module_events;
  }
  static once(emitter: __module_events, name: unknown): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      if (name !== "error") emitter.once("error", reject);
      emitter.once(name, (...values: unknown[]) => {
        emitter.off("error", reject);
        resolve(values);
      });
    });
  }

  on(name: unknown, listener: Function): this {
    return this.__add(name, listener, false, false);
  }
  addListener(name: unknown, listener: Function): this {
    return this.__add(name, listener, false, false);
  }
  once(name: unknown, listener: Function): this {
    return this.__add(name, listener, true, false);
  }
  prependListener(name: unknown, listener: Function): this {
    return this.__add(name, listener, false, true);
  }
  prependOnceListener(name: unknown, listener: Function): this {
    return this.__add(name, listener, true, true);
  }
  off(name: unknown, listener: Function): this {
    return this.__remove(
      name,
      this.__entries(name).findLast((entry) => entry.listener === listener),
    );
  }
  removeListener(name: unknown, listener: Function): this {
    return this.off(name, listener);
  }
  removeAllListeners(name?: unknown): this {
    if (name === undefined) this.__listeners = undefined;
    else this.__listeners?.delete(name);
    return this;
  }
  emit(name: unknown, ...values: unknown[]): boolean {
    const entries = this.__listeners?.get(name);
    if (entries === undefined && name === "error") {
      const error = values[0];
      throw error instanceof Error
        ? __only(error, Error)
        : __coded(new Error("Unhandled error."), "ERR_UNHANDLED_ERROR");
    }
    if (entries === undefined) return false;
    for (const entry of entries) {
      if (entry.isOnce) this.__remove(name, entry);
      __apply(entry.listener, this, values);
    }
    return true;
  }
  listeners(name: unknown): Function[] {
    return this.__entries(name).map((entry) => entry.listener);
  }
  listenerCount(name: unknown): number {
    return this.__entries(name).length;
  }
  eventNames(): unknown[] {
    return this.__listeners === undefined ? [] : [...this.__listeners.keys()];
  }
  getMaxListeners(): number {
    return this.__limit;
  }
  setMaxListeners(limit: number): this {
    this.__limit = limit;
    return this;
  }

  __entries(name: unknown): any[] {
    return this.__listeners?.get(name) ?? [];
  }
  // A list is replaced and never changed, so that an `emit` under way keeps its own.
  __add(name: unknown, listener: Function, isOnce: boolean, goesFirst: boolean): this {
    if (typeof listener !== "function")
      throw __coded(
        new TypeError('The "listener" argument must be of type function'),
        "ERR_INVALID_ARG_TYPE",
      );
    if (name === "newListener" || name === "removeListener")
      silt_stop("TypeError: Listening for listeners is not supported");
    const entries = [...this.__entries(name)];
    entries.splice(goesFirst ? 0 : entries.length, 0, { listener, isOnce });
    (this.__listeners ??= new Map()).set(name, entries);
    this.__onListener(name);
    return this;
  }
  __onListener(name: unknown): void {}
  __remove(name: unknown, removed: unknown): this {
    const rest = this.__entries(name).filter((entry) => entry !== removed);
    if (rest.length > 0) this.__listeners.set(name, rest);
    else this.__listeners?.delete(name);
    return this;
  }
}
