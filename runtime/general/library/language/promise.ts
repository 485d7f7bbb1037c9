// Promises, and what drives an async function. A reaction is an object whose `__react` gets the settled promise.

const enum __State {
  Pending,
  Fulfilled,
  Rejected,
}

function __newPromise(prototype: object): Promise {
  const promise = silt_create(prototype);
  promise.__state = __State.Pending;
  promise.__value = undefined;
  promise.__firstReaction = undefined;
  promise.__laterReactions = undefined;
  promise.__isHandled = false;
  return promise;
}

const __pendingPromise = __newPromise(Promise.prototype);
let __ownThen: Function;

function __settle(promise: Promise, state: __State, value: unknown): void {
  promise.__state = state;
  promise.__value = value;
  if (state === __State.Rejected && !promise.__isHandled) {
    __push(__rejections, promise);
    if (__rejections.length > __rejectionRoom) __forgetHandledRejections();
  }
  if (promise.__firstReaction === undefined) return;
  __queueJob(promise.__firstReaction, promise);
  const later = promise.__laterReactions;
  for (let i = 0; later !== undefined && i < later.length; i++) __queueJob(later[i], promise);
  promise.__firstReaction = promise.__laterReactions = undefined;
}

function __subscribe(promise: Promise, reaction: object): void {
  promise.__isHandled = true;
  if (promise.__state !== __State.Pending) __queueJob(reaction, promise);
  else if (promise.__firstReaction === undefined) promise.__firstReaction = reaction;
  else __push((promise.__laterReactions ??= []), reaction);
}

function __resolve(promise: Promise, value: any): void {
  if (silt_is_object(value)) __resolveWithObject(promise, value);
  else __settle(promise, __State.Fulfilled, value);
}

function __resolveWithObject(promise: Promise, value: any): void {
  let then;
  try {
    if (value === promise) throw new TypeError("Chaining cycle detected for promise #<Promise>");
    then = value.then;
  } catch (error) {
    return __settle(promise, __State.Rejected, error);
  }
  if (typeof then !== "function") return __settle(promise, __State.Fulfilled, value);
  __queueJob(new __Adoption(promise, then), value);
}

// The job in which a promise starts to follow a thenable.
class __Adoption {
  constructor(promise: Promise, then: Function) {
    this.__promise = promise;
    this.__then = then;
  }
  __react(thenable: any): void {
    const promise = this.__promise;
    if (this.__then !== __ownThen || !("__state" in thenable))
      return __offer(promise, this.__then, thenable);
    let type;
    try {
      type = __speciesOf(thenable, Promise);
    } catch (error) {
      return __settle(promise, __State.Rejected, error);
    }
    // Nothing could see the functions that `then` would get, nor the promise that it would make.
    if (type === Promise) __subscribe(thenable, new __Reaction(undefined, undefined, promise));
    else __offerToSpecies(promise, thenable, type);
  }
}

function __offerToSpecies(promise: Promise, thenable: Promise, type: unknown): void {
  const follow = (resolve: Function, reject: Function) =>
    __subscribe(thenable, new __Reaction(resolve, reject, __capability(type)));
  __offer(promise, follow, undefined);
}

// Gives `use` a pair of functions, of whose calls only the first counts.
function __offer(promise: Promise, use: Function, receiver: unknown): void {
  let isDecided = false;
  // The comma keeps it nameless.
  const reject =
    (0,
    (reason: unknown) => {
      if (isDecided) return;
      isDecided = true;
      __settle(promise, __State.Rejected, reason);
    });
  try {
    silt_apply(use, receiver, [
      (value: unknown) => {
        if (isDecided) return;
        isDecided = true;
        __resolve(promise, value);
      },
      reject,
    ]);
  } catch (error) {
    reject(error);
  }
}

// A new promise of any class, with the functions that decide it.
function __capability(type: any): { promise: any; resolve: Function; reject: Function } {
  let resolve: Function;
  let reject: Function;
  const promise = new type((onValue: Function, onReason: Function) => {
    if (resolve !== undefined || reject !== undefined)
      throw new TypeError("Promise executor has already been invoked with non-undefined arguments");
    resolve = onValue;
    reject = onReason;
  });
  if (typeof resolve !== "function" || typeof reject !== "function")
    throw new TypeError("Promise resolve or reject function is not callable");
  return { promise, resolve, reject };
}

function __promiseOf(type: any, value: any): Promise {
  if ("__state" in value && value.constructor === type) return value;
  if (type === Promise) {
    const own = silt_clone(__pendingPromise);
    __resolve(own, value);
    return own;
  }
  const { promise, resolve } = __capability(type);
  resolve(value);
  return promise;
}

class __Reaction {
  // `next` is a promise of the library's own class, or else a capability.
  constructor(onValue: unknown, onReason: unknown, next: object) {
    this.__onValue = onValue;
    this.__onReason = onReason;
    this.__next = next;
  }
  __react(promise: Promise): void {
    let fails = promise.__state === __State.Rejected;
    let value = promise.__value;
    const handler = fails ? this.__onReason : this.__onValue;
    if (typeof handler === "function") {
      try {
        value = handler(value);
        fails = false;
      } catch (error) {
        value = error;
        fails = true;
      }
    }
    const next = this.__next;
    if (!("__state" in next)) (fails ? next.reject : next.resolve)(value);
    else if (fails) __settle(next, __State.Rejected, value);
    else __resolve(next, value);
  }
}

function __then(promise: Promise, onValue: unknown, onReason: unknown): Promise {
  const next = silt_clone(__pendingPromise);
  __subscribe(promise, new __Reaction(onValue, onReason, next));
  return next;
}

// Calls `watch` with each item as a promise, the capability, and a function that keeps the item's result. `finish`
// gets all results.
function __gather(type: any, items: Iterable<unknown>, watch: Function, finish: Function): Promise {
  const capability = __capability(type);
  const results = [];
  let missing = 1;
  try {
    const promiseOf = silt_bind(__callable(type.resolve), type, []);
    for (const item of items) {
      const index = results.length;
      let isKept = false;
      __push(results, undefined);
      const promise = promiseOf(item);
      missing++;
      watch(promise, capability, (result: unknown) => {
        if (isKept) return;
        isKept = true;
        silt_create_item(results, index, result);
        if (--missing === 0) return finish(capability, results);
      });
    }
    if (--missing === 0) finish(capability, results);
  } catch (error) {
    (0, capability.reject)(error);
  }
  return capability.promise;
}

class Promise {
  static __ready = (__ownThen = Promise.prototype.then);
  readonly [Symbol.toStringTag] = "Promise";

  constructor(executor: Function) {}
  static __new(executor: Function): Promise {
    if (typeof executor !== "function")
      throw new TypeError(`Promise resolver ${__shown(executor)} is not a function`);
    const promise =
      this === Promise
        ? silt_clone(__pendingPromise)
        : __newPromise(__prototypeFor(this, Promise.prototype));
    __offer(promise, executor, undefined);
    return promise;
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  static resolve(value: unknown): Promise {
    return __promiseOf(__objectFor("PromiseResolve", this), value);
  }
  static reject(reason: unknown): Promise {
    const { promise, reject } = __capability(this);
    reject(reason);
    return promise;
  }
  static withResolvers(): object {
    return __capability(this);
  }
  static try(action: Function, ...values: unknown[]): Promise {
    return new this((resolve: Function) => resolve(action(...values)));
  }
  static all(items: Iterable<unknown>): Promise {
    return __gather(
      this,
      items,
      (item: any, { reject }: any, keep: Function) => item.then(keep, reject),
      ({ resolve }: any, all: unknown) => resolve(all),
    );
  }
  static allSettled(items: Iterable<unknown>): Promise {
    const watch = (item: any, _: unknown, keep: Function) =>
      item.then(
        (value: unknown) => keep({ status: "fulfilled", value }),
        (reason: unknown) => keep({ status: "rejected", reason }),
      );
    return __gather(this, items, watch, ({ resolve }: any, all: unknown) => resolve(all));
  }
  static any(items: Iterable<unknown>): Promise {
    const fail = ({ reject }: any, errors: unknown[]) =>
      reject(new AggregateError(errors, "All promises were rejected"));
    return __gather(
      this,
      items,
      (item: any, { resolve }: any, keep: Function) => item.then(resolve, keep),
      fail,
    );
  }
  static race(items: Iterable<unknown>): Promise {
    return __gather(
      this,
      items,
      (item: any, { resolve, reject }: any) => item.then(resolve, reject),
      () => {},
    );
  }

  then(onValue: unknown, onReason: unknown): Promise {
    if (!("__state" in this))
      throw new TypeError(
        `Method Promise.prototype.then called on incompatible receiver ${__shown(this)}`,
      );
    const type = __speciesOf(this, Promise);
    if (type === Promise) return __then(this, onValue, onReason);
    const capability = __capability(type);
    __subscribe(this, new __Reaction(onValue, onReason, capability));
    return capability.promise;
  }
  catch(onReason: unknown): Promise {
    return this.then(undefined, onReason);
  }
  finally(action: unknown): Promise {
    const type = __speciesOf(__objectFor("Promise.prototype.finally", this), Promise);
    if (typeof action !== "function") return this.then(action, action);
    return this.then(
      (value: unknown) => __promiseOf(type, action()).then(() => value),
      (reason: unknown) =>
        __promiseOf(type, action()).then(() => {
          throw reason;
        }),
    );
  }
}

// One run of an async function.
class __Task {
  constructor(resume: Function) {
    this.__resume = resume;
    this.__promise = silt_clone(__pendingPromise);
  }
  __react(awaited: Promise): void {
    const how = awaited.__state === __State.Rejected ? __Resume.Throw : __Resume.Next;
    this.__run(how, awaited.__value, undefined);
  }
  // The first run has the call's arguments in `values`, and its receiver in `sent`.
  __run(how: __Resume, sent: unknown, values: unknown[] | undefined): void {
    let isPaused = false;
    try {
      const resume = this.__resume;
      const value = values === undefined ? resume(how, sent) : silt_apply(resume, sent, values);
      isPaused = silt_last_pause() !== __Pause.Finished;
      if (isPaused) __subscribe(__promiseOf(Promise, value), this);
      else __resolve(this.__promise, value);
    } catch (error) {
      if (isPaused) this.__run(__Resume.Throw, error, undefined);
      else __settle(this.__promise, __State.Rejected, error);
    }
  }
}

function __startTask(resume: Function, _: unknown, receiver: unknown, values: unknown[]): Promise {
  const task = new __Task(resume);
  task.__run(__Resume.Next, receiver, values);
  return task.__promise;
}

// Goes on as an `await` of the value would.
function __afterAwait(value: unknown, onValue: Function, onReason: Function): void {
  let promise;
  try {
    promise = __promiseOf(Promise, value);
  } catch (error) {
    return onReason(error);
  }
  __then(promise, onValue, onReason);
}
