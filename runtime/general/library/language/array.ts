// An array that silt_can_push to has only its items, and inherits none.
declare function silt_can_push(array: unknown): boolean;
declare function silt_take_last(array: unknown): any;
declare function silt_take_first(array: unknown): any;
declare function silt_array_part(array: unknown, from: int, count: int): unknown[];
declare function silt_replace_items(array: unknown, at: int, removed: int, added: unknown): void;

function __arrayOfLength(length: number): unknown[] {
  const array = [];
  array.length = length;
  return array;
}

// The array for the result of a method of `list`.
function __derivedArray(list: any, length: number): unknown[] {
  if (silt_can_push(list)) return silt_sized_array(length);
  let type = silt_is_array(list) ? list.constructor : undefined;
  if (silt_is_object(type)) type = type[Symbol.species] ?? undefined;
  return type === undefined ? __arrayOfLength(length) : new type(length);
}

function __checkedLength(length: number): number {
  if (length > 9007199254740991) throw new TypeError("Invalid array length");
  return length;
}

function __partOf(list: any, start: number, count: number): unknown[] {
  if (silt_can_push(list) && start + count <= list.length)
    return silt_array_part(list, start, count);
  const part = __derivedArray(list, count);
  for (let i = 0; i < count; i++) {
    const item = silt_item(list, start + i);
    if (!silt_is_absent(item)) silt_create_item(part, i, item);
  }
  part.length = count;
  return part;
}

// Replaces `removed` of the list's `length` items.
function __splice(
  list: any,
  length: number,
  at: number,
  removed: number,
  added: unknown[],
): number {
  const change = added.length - removed;
  if (silt_can_push(list) && list.length === length) {
    silt_replace_items(list, at, removed, added);
    return length + change;
  }
  __checkedLength(length + change);
  for (let i = at + removed; change < 0 && i < length; i++) __moveItem(list, i + change, i);
  for (let i = length - 1; change > 0 && i >= at + removed; i--) __moveItem(list, i + change, i);
  for (let i = length - 1; i >= length + change; i--) delete list[i];
  for (let i = 0; i < added.length; i++) list[at + i] = added[i];
  return (list.length = length + change);
}

// Returns the next index of `to`.
function __flatten(
  to: unknown[],
  next: number,
  from: any,
  depth: number,
  convert?: Function,
): number {
  for (let i = 0, length = silt_length_of(from); i < length; i++) {
    const held = silt_item(from, i);
    if (silt_is_absent(held)) continue;
    const item = convert === undefined ? held : convert(held, i, from);
    if (depth >= 1 && silt_is_array(item)) next = __flatten(to, next, item, depth - 1);
    else silt_create_item(to, next++, item);
  }
  return next;
}

function __checkedComparator(compare: unknown): Function | undefined {
  if (compare === undefined || typeof compare === "function") return compare;
  throw new TypeError("The comparison function must be either a function or undefined");
}

function __compareAsText(a: unknown, b: unknown): number {
  const first = `${a}`;
  const second = `${b}`;
  return first < second ? -1 : first > second ? 1 : 0;
}

// For an array that only the library has.
function __sortOwn(items: unknown[], compare: Function | undefined): unknown[] {
  const isSimple = (item: unknown) => typeof item === "string" || typeof item === "number";
  if (compare === undefined && items.every(isSimple)) silt_array_sort_as_text(items);
  else __sortWith(items, silt_array_gather_defined(items), compare ?? __compareAsText);
  return items;
}

class Array implements __List {
  static __receiver(value: unknown): object {
    return silt_to_object(value);
  }
  static __call(...items: unknown[]): unknown[] {
    return items.length === 1 && typeof items[0] === "number" ? __arrayOfLength(items[0]) : items;
  }
  static __new(...items: unknown[]): unknown[] {
    const array =
      items.length === 1 && typeof items[0] === "number" ? __arrayOfLength(items[0]) : items;
    if (this !== Array) silt_set_prototype(array, __prototypeFor(this, Array.prototype));
    return array;
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  static isArray(value: unknown): boolean {
    return silt_is_array(value);
  }
  static of(...items: unknown[]): unknown[] {
    if (this === Array || !silt_is_constructor(this)) return items;
    const array = new this(items.length);
    for (let i = 0; i < items.length; i++) silt_create_item(array, i, items[i]);
    array.length = items.length;
    return array;
  }
  static from(source: any, callback?: Function, self?: unknown): unknown[] {
    const convert = callback === undefined ? undefined : __boundTo(callback, self);
    const type = silt_is_constructor(this) ? this : Array;
    const isIterable = __methodOf(source, Symbol.iterator) !== undefined;
    const length = isIterable ? 0 : silt_length_of(source);
    const array = isIterable ? new type() : new type(length);
    let count = 0;
    if (isIterable)
      for (const item of source)
        (silt_create_item(array, count, convert === undefined ? item : convert(item, count)),
          count++);
    for (; count < length; count++)
      silt_create_item(
        array,
        count,
        convert === undefined ? source[count] : convert(source[count], count),
      );
    if (type !== Array) array.length = count;
    return array;
  }
  static async fromAsync(source: any, convert?: Function): Promise {
    const array = [];
    for await (const item of source[Symbol.asyncIterator] || source[Symbol.iterator]
      ? source
      : __listOf(source))
      __push(array, convert === undefined ? item : await convert(item, array.length));
    return array;
  }

  push(first: unknown): number {
    const length = silt_length_of(this);
    if (silt_can_push(this)) {
      for (let i = 0; i < arguments.length; i++) silt_array_push(this, arguments[i]);
      return length + arguments.length;
    }
    __checkedLength(length + arguments.length);
    for (let i = 0; i < arguments.length; i++) this[length + i] = arguments[i];
    return (this.length = length + arguments.length);
  }
  pop(): unknown {
    const length = silt_length_of(this);
    if (silt_can_push(this)) return length > 0 ? silt_take_last(this) : undefined;
    const last = length > 0 ? this[length - 1] : undefined;
    __splice(this, length, silt_clamp(length - 1, length), silt_clamp(1, length), []);
    return last;
  }
  shift(): unknown {
    const length = silt_length_of(this);
    if (silt_can_push(this)) return length > 0 ? silt_take_first(this) : undefined;
    const first = length > 0 ? this[0] : undefined;
    __splice(this, length, 0, silt_clamp(1, length), []);
    return first;
  }
  unshift(...items: unknown[]): number {
    return __splice(this, silt_length_of(this), 0, 0, items);
  }
  splice(start: number, count: number, ...items: unknown[]): unknown[] {
    const length = silt_length_of(this);
    const at = silt_relative(start, length);
    const size = arguments.length === 1 ? length - at : silt_clamp(count, length - at);
    const removed = __partOf(this, at, size);
    __splice(this, length, at, size, items);
    return removed;
  }
  slice(from: number, to: number): unknown[] {
    const length = silt_length_of(this);
    const start = from === undefined ? 0 : silt_relative(from, length);
    return __partOf(
      this,
      start,
      silt_clamp((to === undefined ? length : silt_relative(to, length)) - start, length),
    );
  }
  concat(first: unknown): unknown[] {
    const all = __derivedArray(this, 0);
    let next = 0;
    for (let k = -1; k < arguments.length; k++) {
      const part = k < 0 ? this : arguments[k];
      if (silt_can_push(part) && silt_can_push(all) && all.length === next) {
        silt_replace_items(all, next, 0, part);
        next += silt_length_of(part);
        continue;
      }
      const spreads = silt_is_object(part) ? part[Symbol.isConcatSpreadable] : false;
      if (!(spreads === undefined ? silt_is_array(part) : spreads)) {
        silt_create_item(all, next++, part);
        continue;
      }
      const length = silt_length_of(part);
      __checkedLength(next + length);
      for (let i = 0; i < length; i++, next++) {
        const item = silt_item(part, i);
        if (!silt_is_absent(item)) silt_create_item(all, next, item);
      }
    }
    if (all.length !== next) all.length = next;
    return all;
  }
  map(callback: Function, self?: unknown): unknown[] {
    const length = silt_length_of(this);
    const convert = __boundTo(callback, self);
    const results = __derivedArray(this, length);
    for (let i = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item)) silt_create_item(results, i, convert(item, i, this));
    }
    return results;
  }
  filter(callback: Function, self?: unknown): unknown[] {
    const length = silt_length_of(this);
    const test = __boundTo(callback, self);
    const kept = __derivedArray(this, 0);
    for (let i = 0, count = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item) && test(item, i, this)) silt_create_item(kept, count++, item);
    }
    return kept;
  }
  flat(depth = 1): unknown[] {
    const flat = __derivedArray(this, 0);
    __flatten(flat, 0, this, silt_to_integer(depth));
    return flat;
  }
  flatMap(callback: Function, self?: unknown): unknown[] {
    const flat = __derivedArray(this, 0);
    __flatten(flat, 0, this, 1, __boundTo(callback, self));
    return flat;
  }
  sort(compare: Function | undefined): this {
    __checkedComparator(compare);
    const length = silt_length_of(this);
    const items = [];
    for (let i = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item)) __push(items, item);
    }
    __sortOwn(items, compare);
    for (let i = 0; i < items.length; i++) this[i] = items[i];
    for (let i = items.length; i < length; i++) delete this[i];
    return this;
  }
  toSorted(compare: Function | undefined): unknown[] {
    __checkedComparator(compare);
    return __sortOwn(__listOf(this), compare);
  }
  toReversed(): unknown[] {
    return __listOf(this).reverse();
  }
  toSpliced(...values: unknown[]): unknown[] {
    const copy = __listOf(this);
    copy.splice(...values);
    return copy;
  }
  with(index: number, value: unknown): unknown[] {
    const copy = __listOf(this);
    const at = __position(silt_to_integer(index), copy.length);
    if (at < 0) throw new RangeError(`Invalid index : ${index}`);
    copy[at] = value;
    return copy;
  }
}
