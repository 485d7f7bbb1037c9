// What drives generators. The compiler's coroutines.cpp says how their code is called.

declare function silt_last_pause(): int;
declare function silt_set_function_kind(
  kind: int,
  prototype: unknown,
  instancePrototype: unknown,
): void;
declare function silt_function_kind(callee: unknown): int;

const enum __Pause {
  Finished,
  Yielded,
  Awaits,
  Delegates,
}

const enum __Resume {
  Next,
  Throw,
  Return,
}

const enum __FunctionKind {
  Async = 5,
  Generator,
  AsyncGenerator,
}

class __AsyncFunction extends Function {
  readonly [Symbol.toStringTag] = "AsyncFunction";
}

class __GeneratorFunction extends Function {
  readonly [Symbol.toStringTag] = "GeneratorFunction";
}

class __AsyncGeneratorFunction extends Function {
  readonly [Symbol.toStringTag] = "AsyncGeneratorFunction";
}

function __useKind(kind: __FunctionKind, functions: object, instances: object): void {
  silt_put_property(functions, "prototype", instances, __Attribute.Configurable);
  silt_put_property(instances, "constructor", functions, __Attribute.Configurable);
  silt_set_function_kind(kind, functions, instances);
}

function __useTasks(): void {
  silt_set_function_kind(__FunctionKind.Async, __AsyncFunction.prototype, undefined);
}

function __useGenerators(): void {
  __useKind(__FunctionKind.Generator, __GeneratorFunction.prototype, __Generator.prototype);
}

function __useAsyncGenerators(): void {
  __useKind(
    __FunctionKind.AsyncGenerator,
    __AsyncGeneratorFunction.prototype,
    __AsyncGenerator.prototype,
  );
}

// The iterator of a `yield*`.
class __Delegate {
  constructor(iterator: any) {
    this.__iterator = iterator;
    this.__next = iterator.next;
  }
  // The method that passes on how the generator was resumed; undefined if there is none.
  __methodFor(how: __Resume): Function | undefined {
    if (how === __Resume.Next) return __callable(this.__next);
    return __methodOf(this.__iterator, how === __Resume.Throw ? "throw" : "return");
  }
  __close(): unknown {
    const close = __methodOf(this.__iterator, "return");
    return close === undefined ? {} : silt_apply(close, this.__iterator, []);
  }
}

function __lacksThrow(): TypeError {
  return new TypeError("The iterator does not provide a 'throw' method");
}

// A generator's state is apart from it, because each function's generators have a shape of their own.
function __advance(generator: any, how: __Resume, sent: unknown): IteratorResult<unknown> {
  const resume = generator.__resume;
  if (generator.__isRunning) throw new TypeError("Generator is already running");
  if (resume === undefined) {
    if (how === __Resume.Throw) throw sent;
    return { value: how === __Resume.Return ? sent : undefined, done: true };
  }
  generator.__isRunning = true;
  for (let hasItems = false; ;) {
    if (hasItems || generator.__delegate !== undefined) {
      try {
        if (hasItems)
          generator.__delegate = new __Delegate(__iteratorFrom(sent, sent?.[Symbol.iterator]));
        const delegate = generator.__delegate;
        const method = delegate.__methodFor(how);
        if (method !== undefined) {
          const result = __iteratorResult(
            silt_apply(method, delegate.__iterator, [hasItems ? undefined : sent]),
          );
          if (!result.done) {
            generator.__isRunning = false;
            return result;
          }
          sent = result.value;
          if (how === __Resume.Throw) how = __Resume.Next;
        } else if (how === __Resume.Throw) {
          __iteratorResult(delegate.__close());
          throw __lacksThrow();
        }
      } catch (error) {
        how = __Resume.Throw;
        sent = error;
      }
      generator.__delegate = undefined;
    }
    try {
      sent = resume(how, sent);
    } catch (error) {
      generator.__resume = undefined;
      generator.__isRunning = false;
      throw error;
    }
    how = __Resume.Next;
    hasItems = silt_last_pause() === __Pause.Delegates;
    if (hasItems) continue;
    const done = silt_last_pause() === __Pause.Finished;
    if (done) generator.__resume = undefined;
    generator.__isRunning = false;
    return { value: sent, done };
  }
}

class __Generator extends Iterator {
  readonly [Symbol.toStringTag] = "Generator";

  next(value: unknown): IteratorResult<unknown> {
    return __advance(this.__progress, __Resume.Next, value);
  }
  return(value: unknown): IteratorResult<unknown> {
    return __advance(this.__progress, __Resume.Return, value);
  }
  throw(error: unknown): IteratorResult<unknown> {
    return __advance(this.__progress, __Resume.Throw, error);
  }
}

// The first run only binds the parameters.
function __startGenerator(
  resume: Function,
  source: unknown,
  receiver: unknown,
  values: unknown[],
): object {
  silt_apply(resume, receiver, values);
  const generator = silt_create(__prototypeFor(source, __Generator.prototype));
  generator.__progress = { __resume: resume, __isRunning: false, __delegate: undefined };
  return generator;
}

class __AsyncIterator {
  [Symbol.asyncIterator](): this {
    return this;
  }
}

// An iterator whose values are awaited.
class __AwaitingIterator extends __AsyncIterator {
  constructor(iterator: unknown) {
    super();
    this.__delegate = new __Delegate(iterator);
  }
  __pass(how: __Resume, values: unknown[]): Promise {
    const delegate = this.__delegate;
    const { promise, resolve, reject } = __capability(Promise);
    try {
      const method = delegate.__methodFor(how);
      if (method === undefined && how === __Resume.Throw) {
        __iteratorResult(delegate.__close());
        throw __lacksThrow();
      }
      if (method === undefined) {
        resolve({ value: values[0], done: true });
        return promise;
      }
      const result = __iteratorResult(silt_apply(method, delegate.__iterator, values));
      const done = !!result.done;
      const fail = (reason: unknown) => {
        reject(reason);
        try {
          if (!done && how !== __Resume.Return) delegate.__close();
        } catch {
          // The first error stands.
        }
      };
      __afterAwait(result.value, (value: unknown) => resolve({ value, done }), fail);
    } catch (error) {
      reject(error);
    }
    return promise;
  }
  next(...values: unknown[]): Promise {
    return this.__pass(__Resume.Next, values);
  }
  return(...values: unknown[]): Promise {
    return this.__pass(__Resume.Return, values);
  }
  throw(...values: unknown[]): Promise {
    return this.__pass(__Resume.Throw, values);
  }
}

function __asyncIteratorOf(items: any): object {
  const method = __methodOf(items, Symbol.asyncIterator);
  return method === undefined
    ? new __AwaitingIterator(__iteratorFrom(items, items[Symbol.iterator]))
    : __iteratorFrom(items, method);
}

// What `for await` reads. It needs closing only while the loop's body has a value from it.
class __AsyncSource extends __Delegate {
  __isOpen = false;
  __value: unknown;
  __closer: Function | undefined;

  __ask(): unknown {
    this.__isOpen = false;
    return silt_apply(this.__next, this.__iterator, []);
  }
  __take(result: IteratorResult<unknown>): boolean {
    if (__iteratorResult(result).done) return false;
    this.__value = result.value;
    return (this.__isOpen = true);
  }
  __item(): unknown {
    return this.__value;
  }
  __needsClosing(): boolean {
    return this.__isOpen && (this.__closer = __methodOf(this.__iterator, "return")) !== undefined;
  }
  __close(): unknown {
    return silt_apply(this.__closer, this.__iterator, []);
  }
}

// Runs an async generator. Calls wait in a queue, each with the promise of its result.
class __AsyncDriver {
  __requests: { how: __Resume; value: unknown; promise: Promise }[] = [];
  __isBusy = false;
  __hasBegun = false;
  __delegate: __Delegate | undefined;

  constructor(resume: Function) {
    this.__resume = resume;
  }
  __serve(): void {
    this.__isBusy = this.__requests.length > 0;
    if (!this.__isBusy) return;
    const { how, value } = this.__requests[0];
    if (!this.__hasBegun && how !== __Resume.Next) this.__resume = undefined;
    this.__hasBegun = true;
    if (this.__resume !== undefined) {
      if (how !== __Resume.Return) return this.__go(how, value);
      return __afterAwait(
        value,
        (result: unknown) => this.__go(how, result),
        (error: unknown) => this.__go(__Resume.Throw, error),
      );
    }
    if (how === __Resume.Next) return this.__answer(undefined);
    if (how === __Resume.Throw) return this.__fail(value);
    __afterAwait(
      value,
      (result: unknown) => this.__answer(result),
      (error: unknown) => this.__fail(error),
    );
  }
  __answer(value: unknown): void {
    __resolve(silt_take_first(this.__requests).promise, {
      value,
      done: this.__resume === undefined,
    });
    this.__serve();
  }
  __fail(error: unknown): void {
    this.__resume = undefined;
    __settle(silt_take_first(this.__requests).promise, __State.Rejected, error);
    this.__serve();
  }
  __go(how: __Resume, sent: unknown): void {
    if (this.__delegate === undefined) return this.__run(how, sent);
    const delegate = this.__delegate;
    const raise = (error: unknown) => this.__run(__Resume.Throw, error);
    let outcome;
    let proceed = (result: any) => this.__receive(how, result);
    try {
      const method = delegate.__methodFor(how);
      if (method !== undefined) outcome = silt_apply(method, delegate.__iterator, [sent]);
      else if (how === __Resume.Return)
        [outcome, proceed] = [sent, (value: unknown) => this.__run(how, value)];
      else [outcome, proceed] = [delegate.__close(), () => raise(__lacksThrow())];
    } catch (error) {
      return raise(error);
    }
    __afterAwait(outcome, proceed, raise);
  }
  // A result from the iterator of a `yield*`.
  __receive(how: __Resume, result: IteratorResult<unknown>): void {
    let isDone, value;
    try {
      isDone = __iteratorResult(result).done;
      value = result.value;
    } catch (error) {
      return this.__run(__Resume.Throw, error);
    }
    if (isDone) this.__run(how === __Resume.Return ? how : __Resume.Next, value);
    else this.__answer(value);
  }
  __react(awaited: Promise): void {
    this.__run(
      awaited.__state === __State.Rejected ? __Resume.Throw : __Resume.Next,
      awaited.__value,
    );
  }
  __run(how: __Resume, sent: unknown): void {
    let value;
    let pause = __Pause.Finished;
    this.__delegate = undefined;
    try {
      value = this.__resume(how, sent);
      pause = silt_last_pause();
      if (pause === __Pause.Awaits) return __subscribe(__promiseOf(Promise, value), this);
      if (pause === __Pause.Delegates) this.__delegate = new __Delegate(__asyncIteratorOf(value));
    } catch (error) {
      return pause === __Pause.Finished ? this.__fail(error) : this.__run(__Resume.Throw, error);
    }
    if (pause === __Pause.Delegates) return this.__go(__Resume.Next, undefined);
    if (pause === __Pause.Finished) this.__resume = undefined;
    this.__answer(value);
  }
}

function __request(generator: any, how: __Resume, value: unknown): Promise {
  if (!("__driver" in generator))
    return Promise.reject(new TypeError(`${__shown(generator)} is not an async generator`));
  const promise = silt_clone(__pendingPromise);
  __push(generator.__driver.__requests, { how, value, promise });
  if (!generator.__driver.__isBusy) generator.__driver.__serve();
  return promise;
}

class __AsyncGenerator extends __AsyncIterator {
  readonly [Symbol.toStringTag] = "AsyncGenerator";

  next(value: unknown): Promise {
    return __request(this, __Resume.Next, value);
  }
  return(value: unknown): Promise {
    return __request(this, __Resume.Return, value);
  }
  throw(error: unknown): Promise {
    return __request(this, __Resume.Throw, error);
  }
}

function __startAsyncGenerator(
  resume: Function,
  source: unknown,
  receiver: unknown,
  values: unknown[],
): object {
  silt_apply(resume, receiver, values);
  const generator = silt_create(__prototypeFor(source, __AsyncGenerator.prototype));
  generator.__driver = new __AsyncDriver(resume);
  return generator;
}
