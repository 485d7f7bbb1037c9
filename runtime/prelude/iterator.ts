// A loop reads a source: `__next(cursor)` gives the cursor after this one, or -1, and `__at` the value there.

// A source that must be told when a loop leaves it early has `__close`.

// The runtime knows the order of these fields, and the three subclasses.
class __Iterator {
  __of: any;
  __cursor: int; // -2 once it has ended

  constructor(collection: unknown) {
    this.__of = collection;
    this.__cursor = -1;
  }
  [Symbol.iterator](): this {
    return this;
  }
  __source(): this {
    return this;
  }
  __next(): int {
    if (this.__cursor < -1) return -1;
    const cursor = this.__of.__next(this.__cursor);
    this.__cursor = cursor < 0 ? -2 : cursor;
    return cursor;
  }
  toString(): string {
    if (typeof this.__of === "string") return "[object String Iterator]";
    if (this.__of instanceof Map) return "[object Map Iterator]";
    return this.__of instanceof Set ? "[object Set Iterator]" : "[object Array Iterator]";
  }
  next(): IteratorResult<unknown> {
    const cursor = this.__next();
    return { value: cursor < 0 ? undefined : this.__at(cursor), done: cursor < 0 };
  }
}

class __KeyIterator extends __Iterator {
  __at(cursor: int): unknown {
    return this.__of.__keyAt(cursor);
  }
}

class __ValueIterator extends __Iterator {
  __at(cursor: int): unknown {
    return this.__of.__valueAt(cursor);
  }
}

class __EntryIterator extends __Iterator {
  __at(cursor: int): unknown {
    return [this.__of.__keyAt(cursor), this.__of.__valueAt(cursor)];
  }
}

// What arrays, maps and sets share.
class __Collection {
  keys(): __Iterator {
    return new __KeyIterator(this);
  }
  values(): __Iterator {
    return new __ValueIterator(this);
  }
  entries(): __Iterator {
    return new __EntryIterator(this);
  }
  [Symbol.iterator](): __Iterator {
    return new __ValueIterator(this);
  }
  __source(): this {
    return this;
  }
  __at(cursor: int): unknown {
    return this.__valueAt(cursor);
  }
}

// The source for an iterator of the program's own.
class __Protocol {
  __iterator: Iterator<unknown>;
  __value: unknown;

  constructor(iterator: Iterator<unknown>) {
    this.__iterator = iterator;
  }
  __next(): int {
    const result = this.__iterator.next();
    if (result.done) return -1;
    this.__value = result.value;
    return 0;
  }
  __at(): unknown {
    return this.__value;
  }
}

// The same for one with a `return` method, which is called only if the loop's body has a value from it.
class __ClosingProtocol extends __Protocol {
  __isOpen = false;

  __next(): int {
    this.__isOpen = false;
    const cursor = super.__next();
    this.__isOpen = cursor >= 0;
    return cursor;
  }
  __close(): void {
    if (!this.__isOpen) return;
    this.__isOpen = false;
    this.__iterator.return();
  }
}

function __iteratorOf(items: any): any {
  if (typeof items[Symbol.iterator] !== "function")
    throw new TypeError(`${typeof items} is not iterable`);
  return items[Symbol.iterator]();
}

function __sourceOf(items: unknown): unknown {
  const iterator = __iteratorOf(items);
  if (iterator instanceof __Iterator) return __only(iterator, __Iterator);
  if (iterator instanceof __Generator) return __only(iterator, __Generator);
  return typeof iterator.return === "function"
    ? new __ClosingProtocol(iterator)
    : new __Protocol(iterator);
}

declare function silt_array_reserve(array: unknown, count: int): void;
declare function silt_array_append_rest(to: unknown, from: unknown): void;

function __appendAll(array: unknown[], items: Iterable<unknown>): void {
  const worthCopying = 16;
  if (!__isArray(items) || items.length < worthCopying) {
    for (const item of items) __push(array, item);
    return;
  }
  const start = array.length;
  silt_array_reserve(array, items.length);
  // The analyses learn from the first item what all do.
  __push(array, __element(items, 0));
  silt_array_append_rest(array, items);
  for (let i = 0; __mayShrink(items) && i < items.length; i++) {
    if (__isHole(items, i)) __store(array, start + i, undefined);
  }
}

function __firstOf(items: Iterable<unknown>, count: int): unknown[] {
  const array = [];
  if (count === 0) return array;
  for (const item of items) {
    __push(array, item);
    if (array.length === count) break;
  }
  return array;
}

function __restOf(array: unknown[], from: int): unknown[] {
  const rest = [];
  for (let i = from; i < array.length; i++) __push(rest, __element(array, i));
  return rest;
}
