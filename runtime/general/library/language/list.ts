// The methods that arrays and typed arrays share. They work on any object with a length.

declare function silt_has_only_texts(list: unknown, length: int): boolean;
declare function silt_item(list: unknown, index: int): any;
declare function silt_is_absent(item: unknown): boolean;
declare function silt_create_item(list: unknown, index: int, item: unknown): void;

// The index of the first item from either end that passes a test, or the item itself.
function __findIn(
  list: any,
  test: unknown,
  self: unknown,
  step: number,
  wantsIndex: boolean,
): unknown {
  const length = silt_length_of(list);
  const passes = __boundTo(test, self);
  for (let i = step > 0 ? 0 : length - 1; i >= 0 && i < length; i += +step) {
    const item = list[i];
    if (passes(item, i, list)) return wantsIndex ? i : item;
  }
  return wantsIndex ? -1 : undefined;
}

function __fold(
  list: any,
  combine: Function,
  step: number,
  hasResult: boolean,
  initial: unknown,
): unknown {
  const length = silt_length_of(list);
  __callable(combine);
  let result = initial;
  for (let i = step > 0 ? 0 : length - 1; i >= 0 && i < length; i += +step) {
    const item = silt_item(list, i);
    if (silt_is_absent(item)) continue;
    result = hasResult ? combine(result, item, i, list) : item;
    hasResult = true;
  }
  if (!hasResult) throw new TypeError("Reduce of empty array with no initial value");
  return result;
}

// Copies an item or a hole.
function __moveItem(list: any, to: number, from: number): void {
  const item = silt_item(list, from);
  if (silt_is_absent(item)) delete list[to];
  else list[to] = item;
}

// The lists that are being joined, so that one which holds itself ends.
const __joining: unknown[] = [];

function __joinList(list: any, separator: unknown, convert?: Function): string {
  const length = silt_length_of(list);
  const between = separator === undefined ? "," : `${separator}`;
  if (convert === undefined && silt_has_only_texts(list, length)) return silt_join(list, between);
  for (let i = 0; i < __joining.length; i++) if (__joining[i] === list) return "";
  const texts = silt_sized_array(length);
  __push(__joining, list);
  try {
    for (let i = 0; i < length; i++) {
      const item = list[i];
      silt_create_item(
        texts,
        i,
        item === undefined || item === null
          ? ""
          : `${convert === undefined ? item : convert(item)}`,
      );
    }
  } finally {
    silt_take_last(__joining);
  }
  return silt_join(texts, between);
}

class __List {
  static __receiver(value: unknown): object {
    return silt_to_object(value);
  }

  at(index: number): unknown {
    const length = silt_length_of(this);
    const given = silt_to_integer(index);
    const at = given < 0 ? given + length : given;
    return at >= 0 && at < length ? this[at] : undefined;
  }
  indexOf(wanted: unknown, from?: number): number {
    const length = silt_length_of(this);
    for (
      let i = length === 0 || from === undefined ? 0 : silt_relative(from, length);
      i < length;
      i++
    )
      if (silt_item(this, i) === wanted) return i;
    return -1;
  }
  lastIndexOf(wanted: unknown, from?: number): number {
    const length = silt_length_of(this);
    const given = length > 0 && arguments.length > 1 ? silt_to_integer(from) : -1;
    for (let i = given < 0 ? length + given : given < length ? given : length - 1; i >= 0; i--)
      if (silt_item(this, i) === wanted) return i;
    return -1;
  }
  includes(wanted: unknown, from?: number): boolean {
    const length = silt_length_of(this);
    for (
      let i = length === 0 || from === undefined ? 0 : silt_relative(from, length);
      i < length;
      i++
    ) {
      const item = this[i];
      if (item === wanted || (item !== item && wanted !== wanted)) return true;
    }
    return false;
  }
  forEach(callback: Function, self?: unknown): void {
    const length = silt_length_of(this);
    const visit = __boundTo(callback, self);
    for (let i = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item)) visit(item, i, this);
    }
  }
  some(callback: Function, self?: unknown): boolean {
    const length = silt_length_of(this);
    const test = __boundTo(callback, self);
    for (let i = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item) && test(item, i, this)) return true;
    }
    return false;
  }
  every(callback: Function, self?: unknown): boolean {
    const length = silt_length_of(this);
    const test = __boundTo(callback, self);
    for (let i = 0; i < length; i++) {
      const item = silt_item(this, i);
      if (!silt_is_absent(item) && !test(item, i, this)) return false;
    }
    return true;
  }
  find(test: Function, self?: unknown): unknown {
    return __findIn(this, test, self, 1, false);
  }
  findIndex(test: Function, self?: unknown): number {
    return __findIn(this, test, self, 1, true);
  }
  findLast(test: Function, self?: unknown): unknown {
    return __findIn(this, test, self, -1, false);
  }
  findLastIndex(test: Function, self?: unknown): number {
    return __findIn(this, test, self, -1, true);
  }
  reduce(combine: Function, initial?: unknown): unknown {
    return __fold(this, combine, 1, arguments.length > 1, initial);
  }
  reduceRight(combine: Function, initial?: unknown): unknown {
    return __fold(this, combine, -1, arguments.length > 1, initial);
  }
  fill(value: unknown, from = 0, to = Infinity): this {
    const length = silt_length_of(this);
    for (let i = silt_relative(from, length), end = silt_relative(to, length); i < end; i++)
      this[i] = value;
    return this;
  }
  copyWithin(target: number, start: number, end = Infinity): this {
    const length = silt_length_of(this);
    const to = silt_relative(target, length);
    const from = silt_relative(start, length);
    const count = silt_clamp(silt_relative(end, length) - from, length - to);
    for (let i = 0; i < count; i++) {
      const offset = from < to ? count - 1 - i : i;
      __moveItem(this, to + offset, from + offset);
    }
    return this;
  }
  reverse(): this {
    if (silt_can_push(this) || silt_is_view(this)) {
      silt_list_reverse(this);
      return this;
    }
    for (let low = 0, high = silt_length_of(this) - 1; low < high; low++, high--) {
      const held = silt_item(this, low);
      __moveItem(this, low, high);
      if (silt_is_absent(held)) delete this[high];
      else this[high] = held;
    }
    return this;
  }
  join(separator: unknown): string {
    return __joinList(this, separator);
  }
  toString(): string {
    const join = this.join;
    return silt_apply(typeof join === "function" ? join : Object.prototype.toString, this, []);
  }
  toLocaleString(): string {
    return __joinList(this, ",", (item: any) => item.toLocaleString());
  }
  keys(): object {
    return new __ArrayIterator(this, __Part.Keys);
  }
  values(): object {
    return new __ArrayIterator(this, __Part.Values);
  }
  entries(): object {
    return new __ArrayIterator(this, __Part.Entries);
  }
}
