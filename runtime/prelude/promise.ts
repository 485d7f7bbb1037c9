// Promises, and what drives an async function. Jobs are closures, so that each keeps the types of its own values.

// The runtime knows the order of the first four fields.
class Promise {
  __isSettled = false;
  __isRejected = false;
  __value: unknown;
  __reason: unknown;
  __firstJob: Function | undefined;
  __laterJobs: Function[] | undefined;
  __isHandled = false;

  // The library makes one without an executor.
  constructor(executor: Function, isOwn?: boolean) {
    if (isOwn) return;
    if (typeof executor !== "function")
      throw new TypeError(`Promise resolver ${executor} is not a function`);
    this.__offer(executor);
  }
  static resolve(value?: unknown): Promise {
    if (value instanceof Promise) return __only(value, Promise);
    const promise = new Promise(undefined, true);
    promise.__resolve(__without(value, Promise));
    return promise;
  }
  static reject(reason?: unknown): Promise {
    const promise = new Promise(undefined, true);
    promise.__reject(reason);
    return promise;
  }
  static all(items: Iterable<unknown>): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      __gather(items, resolve, (promise: Promise, keep: Function) => promise.then(keep, reject));
    });
  }
  static allSettled(items: Iterable<unknown>): Promise {
    return new Promise((resolve: Function) => {
      __gather(items, resolve, (promise: Promise, keep: Function) =>
        promise.then(
          (value: unknown) => keep({ status: "fulfilled", value }),
          (reason: unknown) => keep({ status: "rejected", reason }),
        ),
      );
    });
  }
  static any(items: Iterable<unknown>): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      const fail = (errors: unknown[]) =>
        reject(new AggregateError(errors, "All promises were rejected"));
      __gather(items, fail, (promise: Promise, keep: Function) => promise.then(resolve, keep));
    });
  }
  static race(items: Iterable<unknown>): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      for (const item of items) Promise.resolve(item).then(resolve, reject);
    });
  }

  then(onValue?: Function, onReason?: Function): Promise {
    const next = new Promise(undefined, true);
    this.__subscribe(() => {
      try {
        if (!this.__isRejected)
          next.__resolve(typeof onValue === "function" ? onValue(this.__value) : this.__value);
        else if (typeof onReason === "function") next.__resolve(onReason(this.__reason));
        else next.__reject(this.__reason);
      } catch (error) {
        next.__reject(error);
      }
    });
    return next;
  }
  catch(onReason?: Function): Promise {
    return this.then(undefined, onReason);
  }
  finally(action?: Function): Promise {
    if (typeof action !== "function") return this.then();
    return this.then(
      (value: unknown) => Promise.resolve(action()).then(() => value),
      (reason: unknown) =>
        Promise.resolve(action()).then(() => {
          throw reason;
        }),
    );
  }
  toString(): string {
    return "[object Promise]";
  }

  // Gives `use` a pair of functions, of whose calls only the first counts.
  __offer(use: Function): void {
    let isDecided = false;
    const resolve = (value: unknown) => {
      if (isDecided) return;
      isDecided = true;
      this.__resolve(value);
    };
    const reject = (reason: unknown) => {
      if (isDecided) return;
      isDecided = true;
      this.__reject(reason);
    };
    try {
      use(resolve, reject);
    } catch (error) {
      reject(error);
    }
  }
  __resolve(value: any): void {
    if (value instanceof Promise) return this.__follow(__only(value, Promise));
    const plain = __without(value, Promise);
    if (__isObject(plain) && typeof plain.then === "function") {
      return queueMicrotask(() =>
        this.__offer((resolve: Function, reject: Function) => plain.then(resolve, reject)),
      );
    }
    this.__value = plain;
    this.__settle();
  }
  // Takes the same two turns as a call of `then` would.
  __follow(other: Promise): void {
    if (other === this)
      return this.__reject(new TypeError("Chaining cycle detected for promise #<Promise>"));
    const adopt = () => {
      if (other.__isRejected) return this.__reject(other.__reason);
      this.__value = other.__value;
      this.__settle();
    };
    queueMicrotask(() => other.__subscribe(adopt));
  }
  __reject(reason: unknown): void {
    this.__isRejected = true;
    this.__reason = reason;
    if (!this.__isHandled) __push(__rejections, this);
    this.__settle();
  }
  __settle(): void {
    this.__isSettled = true;
    if (this.__firstJob !== undefined) queueMicrotask(this.__firstJob);
    if (this.__laterJobs !== undefined) for (const job of this.__laterJobs) queueMicrotask(job);
    this.__firstJob = this.__laterJobs = undefined;
  }
  __subscribe(job: Function): void {
    this.__isHandled = true;
    if (this.__isSettled) queueMicrotask(job);
    else if (this.__firstJob === undefined) this.__firstJob = job;
    else (this.__laterJobs ??= []).push(job);
  }
  __outcome(): unknown {
    if (this.__isRejected) throw this.__reason;
    return this.__value;
  }
}

// Calls `watch` with each item as a promise and a function that keeps its result, and `finish` with all results.
function __gather(items: Iterable<unknown>, finish: Function, watch: Function): void {
  const results = [];
  let missing = 1;
  for (const item of items) {
    const index = results.length++;
    missing++;
    watch(Promise.resolve(item), (result: unknown) => {
      results[index] = result;
      if (--missing === 0) finish(results);
    });
  }
  if (--missing === 0) finish(results);
}

// One run of an async function. `resume` runs it up to an `await`, and tells whether it has ended.
class __Task {
  __result: unknown;
  __wake: Function | undefined;
  __isAwaiting = false;
}

function __startTask(resume: Function): Promise {
  const promise = new Promise(undefined, true);
  const task = new __Task();
  task.__wake = () => {
    try {
      if (resume(task)) promise.__resolve(task.__result);
    } catch (error) {
      promise.__reject(error);
    }
  };
  task.__wake();
  return promise;
}

function __await(task: __Task, value: unknown): Promise {
  const promise =
    value instanceof Promise ? __only(value, Promise) : Promise.resolve(__without(value, Promise));
  task.__isAwaiting = true;
  promise.__subscribe(task.__wake);
  return promise;
}
