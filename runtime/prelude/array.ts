declare function silt_array_drop_last(array: unknown): void;
declare function silt_array_drop_first(array: unknown): void;
declare function silt_array_make_gap(array: unknown, at: int, removed: int, added: int): void;
declare function silt_array_gather_defined(array: unknown): size;
declare function silt_array_sort_as_text(array: unknown): void;
declare function silt_start_joining(array: unknown): boolean;
declare function silt_end_joining(): void;

function __holdsObjects(array: unknown[]): boolean {
  for (const item of array) {
    if (__isReference(item)) return true;
  }
  return false;
}

// Leaves holes as they are.
function __appendRange(to: unknown[], from: unknown[], start: int, end: int): void {
  for (let i = start; i < end; i++) {
    if (__isHole(from, i)) to.length = to.length + 1;
    else __push(to, __element(from, i));
  }
}

function __flatten(to: unknown[], from: unknown[], depth: number): void {
  for (let i = 0; i < from.length; i++) {
    if (__isHole(from, i)) continue;
    const item = __element(from, i);
    if (__isArray(item) && depth >= 1) __flatten(to, item, depth - 1);
    else __push(to, item);
  }
}

function __appendFlat(to: unknown[], value: unknown): void {
  if (!__isArray(value)) return __push(to, value);
  for (let i = 0; i < value.length; i++) {
    if (!__isHole(value, i)) __push(to, __element(value, i));
  }
}

function __appendSpread(to: unknown[], value: unknown): void {
  if (__isArray(value)) __appendRange(to, value, 0, value.length);
  else __push(to, value);
}

function __isIterable(value: any): boolean {
  if (typeof value === "string" || __isArray(value) || __isTyped(value)) return true;
  return (
    value instanceof __Collection ||
    value instanceof __Iterator ||
    value[Symbol.iterator] !== undefined
  );
}

// The receiver of a borrowed method, as in `Array.prototype.slice.call("abc")`.
function __asList(value: any): unknown[] {
  if (value === undefined || value === null)
    throw new TypeError("A method of arrays was called on null or undefined");
  const list = [];
  list.length = silt_clamp(value.length, 2147483647);
  for (let i = 0; i < list.length; i++) if (silt_has(value, i)) list[i] = value[i];
  return list;
}

function __notAList(): never {
  silt_stop("TypeError: Changing an object with a method of arrays is not supported");
}

class Array extends __List {
  static __new(...items: unknown[]): unknown[] {
    return items.length === 1 ? Array.__new$1(items[0]) : items;
  }
  static __new$0(): unknown[] {
    return [];
  }
  static __new$1(length: unknown): unknown[] {
    if (typeof length !== "number") return [length];
    const array = [];
    array.length = length;
    return array;
  }
  static __call(...items: unknown[]): unknown[] {
    return Array.__new(...items);
  }
  static __call$1(length: unknown): unknown[] {
    return Array.__new$1(length);
  }
  static get prototype(): unknown {
    return __ArrayPrototype;
  }
  static isArray(value: unknown): boolean {
    return __isArray(value);
  }
  static of(...items: unknown[]): unknown[] {
    return items;
  }
  static from(source: any, convert?: Function): unknown[] {
    if (__isIterable(source)) {
      const items = [];
      for (const item of source)
        __push(items, convert === undefined ? item : convert(item, items.length));
      return items;
    }
    const length = silt_clamp(source.length, 2147483647);
    const array = __array(length);
    for (let i = 0; i < length; i++)
      __store(array, i, convert === undefined ? source[i] : convert(source[i], i));
    return array;
  }
  static from$3(source: unknown, convert: Function | undefined, self: unknown): unknown[] {
    return Array.from(source, convert?.bind(self));
  }

  push(...items: unknown[]): number {
    for (const item of items) __push(this, item);
    return this.length;
  }
  push$1(item: unknown): number {
    __push(this, item);
    return this.length;
  }
  push$2(first: unknown, second: unknown): number {
    __push(this, first);
    __push(this, second);
    return this.length;
  }
  pop(): unknown {
    if (this.length === 0) return undefined;
    const last = __element(this, this.length - 1);
    __shortened(this);
    silt_array_drop_last(this);
    return last;
  }
  shift(): unknown {
    if (this.length === 0) return undefined;
    const first = __element(this, 0);
    __shortened(this);
    silt_array_drop_first(this);
    return first;
  }
  unshift(...items: unknown[]): number {
    this.__replace(0, 0, items);
    return this.length;
  }
  splice(start: number, count: number, ...items: unknown[]): unknown[] {
    const at = silt_relative(start, this.length);
    const removed = this.slice(at, at + silt_clamp(count, this.length - at));
    __shortened(this);
    this.__replace(at, removed.length, items);
    return removed;
  }
  splice$1(start: number): unknown[] {
    return this.splice(start, Infinity);
  }
  toSpliced$1(start: number): unknown[] {
    return this.toSpliced(start, Infinity);
  }
  toSpliced(start: number, count: number, ...items: unknown[]): unknown[] {
    const copy = this.__dense();
    const at = silt_relative(start, copy.length);
    copy.__replace(at, silt_clamp(count, copy.length - at), items);
    return copy;
  }
  __replace(at: int, removed: int, items: unknown[]): void {
    __shuffled(this);
    silt_array_make_gap(this, at, removed, items.length);
    for (let i = 0; i < items.length; i++) __store(this, at + i, __element(items, i));
  }

  slice(from = 0, to = Infinity): unknown[] {
    const start = silt_relative(from, this.length);
    const count = silt_clamp(silt_relative(to, this.length) - start, this.length);
    const part = __array(count);
    for (let i = 0; i < count; i++) {
      if (__isHole(this, start + i)) delete part[i];
      else __store(part, i, __element(this, start + i));
    }
    return part;
  }
  __dense(): unknown[] {
    return [...this];
  }
  concat(...others: unknown[]): unknown[] {
    const all = this.slice();
    for (const other of others) __appendSpread(all, other);
    return all;
  }
  concat$1(other: unknown): unknown[] {
    const all = this.slice();
    __appendSpread(all, other);
    return all;
  }
  map(convert: Function): unknown[] {
    const length = this.length;
    const results = __array(length);
    for (let i = 0; i < length; i++) {
      if ((__mayShrink(this) && i >= this.length) || __isHole(this, i)) delete results[i];
      else __store(results, i, convert(__element(this, i), i, this));
    }
    return results;
  }
  filter(test: Function): unknown[] {
    return this.__kept(test);
  }
  map$2(callback: Function, self: unknown): unknown {
    return this.map(callback.bind(self));
  }
  flatMap$2(callback: Function, self: unknown): unknown {
    return this.flatMap(callback.bind(self));
  }
  filter$2(callback: Function, self: unknown): unknown {
    return this.filter(callback.bind(self));
  }
  flat(depth: number): unknown[] {
    const flat = [];
    __flatten(flat, this, depth === undefined ? 1 : depth);
    return flat;
  }
  flat$0(): unknown[] {
    return this.flatMap((item: unknown) => item);
  }
  flatMap(convert: Function): unknown[] {
    const flat = [];
    for (let i = 0, end = this.length; i < end && i < this.length; i++) {
      if (!__isHole(this, i)) __appendFlat(flat, convert(__element(this, i), i, this));
    }
    return flat;
  }

  join(separator = ","): string {
    if (!__holdsObjects(this)) return silt_join(this, separator);
    const texts = [];
    if (!silt_start_joining(this)) return "";
    try {
      for (const item of this) __push(texts, item === undefined || item === null ? "" : `${item}`);
    } finally {
      silt_end_joining();
    }
    return silt_join(texts, separator);
  }
  sort(compare?: Function): this {
    __shuffled(this);
    if (compare !== undefined) {
      __sortWith(this, silt_array_gather_defined(this), compare);
    } else if (__holdsObjects(this)) {
      __sortWith(this, silt_array_gather_defined(this), (a: unknown, b: unknown) =>
        `${a}` < `${b}` ? -1 : 1,
      );
    } else {
      silt_array_sort_as_text(this);
    }
    return this;
  }
}
