declare function silt_typed_copy(
  to: unknown,
  at: int,
  from: unknown,
  start: int,
  count: int,
): boolean;
declare function silt_bytes_per_element(array: unknown): size;
declare function silt_typed_sort(array: unknown): void;

// The items that a typed array's constructor copies, or their number.
function __itemsOf(source: any): any {
  if (source === undefined) return 0;
  if (typeof source === "number" || __isArray(source) || __isTyped(source)) return source;
  return Array.from(source);
}

function __countOf(items: any): number {
  return typeof items === "number" ? items : items.length;
}

function __filled(array: any, items: any): any {
  if (typeof items !== "number") array.set(items);
  return array;
}

class __TypedArray extends __List {
  static from(source: any, convert?: Function): unknown {
    return this.__new(Array.from(source, convert));
  }
  static of(...items: number[]): unknown {
    return this.__new(items);
  }

  get BYTES_PER_ELEMENT(): number {
    return silt_bytes_per_element(this);
  }
  get byteLength(): number {
    return this.length * silt_bytes_per_element(this);
  }
  set(source: any, offset = 0): void {
    if (offset < 0 || offset + source.length > this.length)
      throw new RangeError("offset is out of bounds");
    const at = silt_clamp(offset, this.length);
    if (__isTyped(source) && silt_typed_copy(this, at, source, 0, source.length)) return;
    for (let i = 0; i < source.length; i++) this[at + i] = +source[i];
  }
  subarray(from = 0, to = Infinity): unknown {
    return __view(this, silt_relative(from, this.length), silt_relative(to, this.length));
  }
  slice(from?: number, to?: number): any {
    return this.__copy(from, to);
  }
  __copy(from = 0, to = Infinity): any {
    const start = silt_relative(from, this.length);
    const part = __typedLike(this, silt_clamp(silt_relative(to, this.length) - start, this.length));
    silt_typed_copy(part, 0, this, start, part.length);
    return part;
  }
  __dense(): unknown {
    return this.__copy();
  }
  map(convert: Function): unknown {
    const results = __typedLike(this, this.length);
    for (let i = 0; i < this.length; i++) results[i] = convert(__element(this, i), i, this);
    return results;
  }
  filter(test: Function): unknown {
    const kept = this.__kept(test);
    return __filled(__typedLike(this, kept.length), kept);
  }
  join(separator = ","): string {
    return silt_join(this, separator);
  }
  sort(compare?: Function): this {
    if (compare === undefined) silt_typed_sort(this);
    else __sortWith(this, this.length, compare);
    return this;
  }
}

class Int8Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(7, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 1;
  }
}

class Uint8Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(8, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 1;
  }
}

class Uint8ClampedArray extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(9, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 1;
  }
}

class Int16Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(10, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 2;
  }
}

class Uint16Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(11, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 2;
  }
}

class Int32Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(12, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 4;
  }
}

class Uint32Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(13, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 4;
  }
}

class Float32Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(14, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 4;
  }
}

class Float64Array extends __TypedArray {
  static __new(source?: unknown): unknown {
    const items = __itemsOf(source);
    return __filled(__typed(15, __countOf(items)), items);
  }
  static get BYTES_PER_ELEMENT(): number {
    return 8;
  }
}
