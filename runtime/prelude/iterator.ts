// A loop reads a source: `__next(cursor)` gives the cursor after this one, or -1, and `__at` the value there.

// The runtime knows the order of these fields, and the names of the three subclasses.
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

function __appendAll(array: unknown[], items: Iterable<unknown>): void {
  for (const item of items) __push(array, item);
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
