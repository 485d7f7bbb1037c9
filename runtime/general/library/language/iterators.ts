// The iterators of the library, and the helpers that all iterators inherit.

const enum __Part {
  Keys,
  Values,
  Entries,
}

function __iteratorResult(result: unknown): IteratorResult<unknown> {
  if (!silt_is_object(result))
    throw new TypeError(`Iterator result ${__shown(result)} is not an object`);
  return result;
}

function __iteratorFrom(items: any, method: unknown): any {
  if (typeof method !== "function") __throwAbout(items, "is not iterable");
  const iterator = silt_apply(method, items, []);
  if (!silt_is_object(iterator))
    throw new TypeError("Result of the Symbol.iterator method is not an object");
  return iterator;
}

function __iterableOf(iterator: unknown): Iterable<unknown> {
  return { [Symbol.iterator]: () => iterator };
}

class Iterator {
  static from(source: any): object {
    const iterator = source[Symbol.iterator]?.() ?? source;
    return iterator instanceof Iterator
      ? iterator
      : silt_apply(Iterator.prototype.drop, iterator, [0]);
  }
  [Symbol.iterator](): this {
    return this;
  }
  *map(convert: Function): Iterable<unknown> {
    let index = 0;
    for (const item of __iterableOf(this)) yield convert(item, index++);
  }
  *filter(test: Function): Iterable<unknown> {
    let index = 0;
    for (const item of __iterableOf(this)) if (test(item, index++)) yield item;
  }
  *flatMap(convert: Function): Iterable<unknown> {
    let index = 0;
    for (const item of __iterableOf(this)) yield* convert(item, index++);
  }
  *take(count: number): Iterable<unknown> {
    if (count < 1) return void this.return?.();
    for (const item of __iterableOf(this)) {
      yield item;
      if (--count < 1) return;
    }
  }
  *drop(count: number): Iterable<unknown> {
    for (const item of __iterableOf(this)) if (count-- < 1) yield item;
  }
  toArray(): unknown[] {
    return [...__iterableOf(this)];
  }
  forEach(visit: Function): void {
    let index = 0;
    for (const item of __iterableOf(this)) visit(item, index++);
  }
  reduce(combine: Function, initial?: unknown): unknown {
    const step = (result: unknown, item: unknown, index: number) => combine(result, item, index);
    return __fold([...__iterableOf(this)], step, 1, arguments.length > 1, initial);
  }
  find(test: Function): unknown {
    let index = 0;
    for (const item of __iterableOf(this)) if (test(item, index++)) return item;
  }
  some(test: Function): boolean {
    let index = 0;
    for (const item of __iterableOf(this)) if (test(item, index++)) return true;
    return false;
  }
  every(test: Function): boolean {
    return !this.some((item: unknown, index: number) => !test(item, index));
  }
}

class __ArrayIterator extends Iterator {
  readonly [Symbol.toStringTag] = "Array Iterator";

  constructor(list: unknown, part: __Part) {
    super();
    this.__list = list;
    this.__part = part;
    this.__index = 0;
  }
  next(): IteratorResult<unknown> {
    const list = this.__list;
    const index = this.__index;
    if (list === undefined || index >= silt_length_of(list))
      return { value: (this.__list = undefined), done: true };
    this.__index = index + 1;
    const part = this.__part;
    return {
      value:
        part === __Part.Keys ? index : part === __Part.Values ? list[index] : [index, list[index]],
      done: false,
    };
  }
}

class __StringIterator extends Iterator {
  readonly [Symbol.toStringTag] = "String Iterator";

  constructor(text: string) {
    super();
    this.__text = text;
    this.__index = 0;
  }
  next(): IteratorResult<string> {
    const start = this.__index;
    if (start >= this.__text.length) return { value: undefined, done: true };
    this.__index += silt_code_point_at(this.__text, start) > 0xffff ? 2 : 1;
    return { value: silt_substring(this.__text, start, this.__index), done: false };
  }
}
