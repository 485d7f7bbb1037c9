// What drives a generator. lower/coroutines.cpp writes the code that reads and sets these fields.

class __Coroutine {
  __resume: Function; // runs it up to its next suspension, and tells whether it has ended
  __isDone = false;
  // What it gives.
  __value: unknown;
  __result: unknown;
  // What it is resumed with.
  __throws = false;
  __returns = false;
  __sent: unknown;
  __thrown: unknown;
  __returned: unknown;

  constructor(resume: Function) {
    this.__resume = resume;
  }
  __sendValue(value: unknown): void {
    this.__throws = this.__returns = false;
    this.__sent = value;
  }
  __sendError(error: unknown): void {
    this.__returns = false;
    this.__throws = true;
    this.__thrown = error;
  }
  __sendReturn(value: unknown): void {
    this.__throws = false;
    this.__returns = true;
    this.__returned = value;
  }
}

class __Generator extends __Coroutine {
  next(value?: unknown): IteratorResult<unknown> {
    if (this.__isDone) return { value: undefined, done: true };
    this.__sendValue(value);
    return this.__advance();
  }
  return(value?: unknown): IteratorResult<unknown> {
    if (this.__isDone) return { value, done: true };
    this.__sendReturn(value);
    return this.__advance();
  }
  throw(error: unknown): IteratorResult<unknown> {
    if (this.__isDone) throw error;
    this.__sendError(error);
    return this.__advance();
  }
  [Symbol.iterator](): this {
    return this;
  }
  toString(): string {
    return "[object Generator]";
  }

  // An exception leaves it marked as done.
  __step(): boolean {
    this.__isDone = true;
    const resume = this.__resume;
    return (this.__isDone = resume(this));
  }
  __advance(): IteratorResult<unknown> {
    const done = this.__step();
    return { value: done ? this.__result : this.__value, done };
  }
  __source(): this {
    return this;
  }
  __next(): int {
    if (this.__isDone) return -1;
    this.__sendValue(undefined);
    return this.__step() ? -1 : 0;
  }
  __at(): unknown {
    return this.__value;
  }
  __close(): void {
    if (this.__isDone) return;
    this.__sendReturn(undefined);
    this.__step();
  }
}

// The first run only binds the parameters.
function __startGenerator(resume: Function): __Generator {
  const generator = new __Generator(resume);
  resume(generator);
  return generator;
}

// The iterator of a `yield*`.
class __Delegate {
  __iterator: any;
  __hasBegun = false;

  constructor(iterator: unknown) {
    this.__iterator = iterator;
  }
  // Passes on what the generator was resumed with.
  __forward(generator: __Coroutine): unknown {
    const iterator = this.__iterator;
    if (!this.__hasBegun) generator.__sendValue(undefined);
    this.__hasBegun = true;
    if (generator.__returns)
      return iterator.return?.(generator.__returned) ?? { value: generator.__returned, done: true };
    if (!generator.__throws) return iterator.next(generator.__sent);
    if (iterator.throw !== undefined) return iterator.throw(generator.__thrown);
    iterator.return?.();
    throw new TypeError("The iterator does not provide a 'throw' method");
  }
}

function __delegate(items: any): __Delegate {
  return new __Delegate(__iteratorOf(items));
}

// An iterator whose values are awaited.
class __AwaitingIterator {
  __iterator: any;

  constructor(iterator: unknown) {
    this.__iterator = iterator;
  }
  __awaited(result: IteratorResult<unknown>): Promise {
    const done = result.done;
    return Promise.resolve(result.value).then((value: unknown) => ({ value, done }));
  }
  next(value?: unknown): Promise {
    return this.__awaited(this.__iterator.next(value));
  }
  return(value?: unknown): Promise {
    if (this.__iterator.return === undefined) return Promise.resolve({ value, done: true });
    return this.__awaited(this.__iterator.return(value));
  }
  throw(error: unknown): Promise {
    return this.__iterator.throw === undefined
      ? Promise.reject(error)
      : this.__awaited(this.__iterator.throw(error));
  }
}

function __asyncIteratorOf(items: any): any {
  if (items[Symbol.asyncIterator] !== undefined) return items[Symbol.asyncIterator]();
  return new __AwaitingIterator(__iteratorOf(items));
}

function __delegateAsync(items: unknown): __Delegate {
  return new __Delegate(__asyncIteratorOf(items));
}

// What `for await` reads. It needs closing only while the loop's body has a value from it.
class __AsyncSource {
  __iterator: any;
  __isOpen = false;

  constructor(iterator: unknown) {
    this.__iterator = iterator;
  }
  __ask(): unknown {
    this.__isOpen = false;
    return this.__iterator.next();
  }
  __take(result: IteratorResult<unknown>): unknown {
    this.__isOpen = true;
    return result.value;
  }
  __needsClosing(): boolean {
    return this.__iterator.return !== undefined && this.__isOpen;
  }
  __close(): unknown {
    this.__isOpen = false;
    return this.__iterator.return();
  }
}

function __asyncSource(items: unknown): __AsyncSource {
  return new __AsyncSource(__asyncIteratorOf(items));
}

// Calls wait in a queue, each with the promise of its result and a function that sends what it was given.
class __AsyncGenerator extends __Coroutine {
  __requests: { promise: Promise; send: Function }[] = [];
  __isRunning = false;
  __wake: Function | undefined;
  __isAwaiting = false;

  next(value?: unknown): Promise {
    return this.__request(() => this.__sendValue(value));
  }
  return(value?: unknown): Promise {
    return this.__request(() => this.__sendReturn(value));
  }
  throw(error: unknown): Promise {
    return this.__request(() => this.__sendError(error));
  }
  [Symbol.asyncIterator](): this {
    return this;
  }
  toString(): string {
    return "[object AsyncGenerator]";
  }

  __request(send: Function): Promise {
    const promise = new Promise(undefined, true);
    this.__requests.push({ promise, send });
    if (!this.__isRunning) this.__serve();
    return promise;
  }
  __serve(): void {
    this.__isRunning = this.__requests.length > 0;
    if (!this.__isRunning) return;
    this.__requests[0].send();
    if (!this.__isDone) return this.__wake();
    if (this.__throws) return this.__fail(this.__thrown);
    if (!this.__returns) return this.__answer(undefined);
    Promise.resolve(this.__returned).then(
      (value: unknown) => this.__answer(value),
      (error: unknown) => this.__fail(error),
    );
  }
  __answer(value: unknown): void {
    this.__requests.shift().promise.__resolve({ value, done: this.__isDone });
    this.__serve();
  }
  __fail(error: unknown): void {
    this.__isDone = true;
    this.__requests.shift().promise.__reject(error);
    this.__serve();
  }
}

function __startAsyncGenerator(resume: Function): __AsyncGenerator {
  const generator = new __AsyncGenerator(resume);
  generator.__wake = () => {
    generator.__isAwaiting = false;
    try {
      generator.__isDone = resume(generator);
    } catch (error) {
      return generator.__fail(error);
    }
    if (!generator.__isAwaiting)
      generator.__answer(generator.__isDone ? generator.__result : generator.__value);
  };
  resume(generator);
  return generator;
}
