// Array buffers and their views. A buffer's memory belongs to a typed array, whose views share it.

declare function silt_new_view(layout: int, whole: unknown, offset: int, length: int): any;
declare function silt_view_layout(view: bytes): int;
declare function silt_view_length(view: bytes): size;
declare function silt_view_offset(view: bytes): size;
declare function silt_view_owner(view: bytes): unknown;
declare function silt_view_buffer(view: bytes): any;
declare function silt_set_view_buffer(view: bytes, buffer: unknown): void;
declare function silt_fill_view(view: bytes, value: number, from: int, to: int): void;
declare function silt_element_size(layout: int): size;
declare function silt_move_bytes(to: bytes, at: int, from: bytes, start: int, size: int): void;

function __byteLength(view: unknown): number {
  return silt_view_length(view) * silt_element_size(silt_view_layout(view));
}

function __newView(layout: int, given: unknown): any {
  const length = Math.trunc(+given) || 0;
  if (length < 0 || length * silt_element_size(layout) > 0x7fffffff)
    throw new RangeError(`Invalid typed array length: ${given}`);
  return silt_new_view(layout, undefined, 0, length);
}

function __bufferOver(owner: unknown, prototype: object): ArrayBuffer {
  const buffer = silt_create(prototype);
  buffer.__owner = owner;
  silt_set_view_buffer(owner, buffer);
  return buffer;
}

// The bytes of a buffer or of any view, which they share; undefined for another value.
function __viewOfBytes(value: any): Uint8Array | undefined {
  const view = "__owner" in value ? value.__owner : "__bytes" in value ? value.__bytes : value;
  if (!silt_is_view(view)) return undefined;
  void Uint8Array;
  return silt_new_view(__Layout.Uint8, view, silt_view_offset(view), __byteLength(view));
}

class ArrayBuffer {
  readonly [Symbol.toStringTag] = "ArrayBuffer";

  static __new(length: unknown, options?: unknown): ArrayBuffer {
    __optionsOf(options, " maxByteLength ");
    return __bufferOver(
      __newView(__Layout.Uint8, length),
      __prototypeFor(this, ArrayBuffer.prototype),
    );
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  __contents(): Uint8Array {
    return __viewOfBytes(this);
  }
  static isView(value: unknown): boolean {
    return silt_is_view(value) || "__bytes" in value;
  }
  get byteLength(): number {
    return __byteLength(this.__owner);
  }
  slice(from = 0, to = Infinity): ArrayBuffer {
    const length = __byteLength(this.__owner);
    const start = silt_relative(from, length);
    const size = silt_clamp(silt_relative(to, length) - start, length);
    const part = new (__speciesOf(this, ArrayBuffer))(size);
    if (part === this || __byteLength(part.__owner) < size)
      throw new TypeError("ArrayBuffer subclass returned an unfit object");
    silt_move_bytes(part.__owner, 0, this.__owner, start, size);
    return part;
  }
}

// What a typed array's constructor makes of its arguments.
function __typedFrom(layout: int, source: any, offset: unknown, count: unknown): any {
  if (!silt_is_object(source)) return __newView(layout, source);
  if (!("__owner" in source)) {
    const items =
      silt_is_view(source) || silt_can_push(source) || source[Symbol.iterator] === undefined
        ? source
        : [...source];
    const array = __newView(layout, silt_length_of(items));
    __copyItems(array, 0, items, silt_view_length(array));
    return array;
  }
  const size = silt_element_size(layout);
  const start = __toIndex(offset, "Start offset is outside the bounds of the buffer");
  const length =
    count === undefined
      ? (__byteLength(source.__owner) - start) / size
      : __toIndex(count, "Invalid typed array length");
  if (start % size !== 0 || length % 1 !== 0)
    throw new RangeError(`start offset and byte length should be a multiple of ${size}`);
  if (length < 0 || start + length * size > __byteLength(source.__owner))
    throw new RangeError(`Invalid typed array length: ${length}`);
  return silt_new_view(layout, source.__owner, start, length);
}

function __copyItems(array: any, at: number, source: any, count: number): void {
  if (
    silt_is_view(source) &&
    count <= silt_view_length(source) &&
    silt_typed_copy(array, at, source, 0, count)
  )
    return;
  const items =
    silt_is_view(source) && silt_view_owner(source) === silt_view_owner(array)
      ? __listOf(source)
      : source;
  for (let i = 0; i < count; i++) array[at + i] = items[i];
}

// Gives a new typed array the prototype of its class, unless it has that.
function __inheritingFrom(prototype: object, array: any): any {
  if (silt_prototype_of(array) !== prototype) silt_set_prototype(array, prototype);
  return array;
}

function __typedLike(array: any, length: number): any {
  return __inheritingFrom(silt_prototype_of(array), __newView(silt_view_layout(array), length));
}

function __typedCopy(array: any, items: any): any {
  const copy = __typedLike(array, silt_length_of(items));
  __copyItems(copy, 0, items, silt_view_length(copy));
  return copy;
}

function __adoptViews(type: any, layout: int): int {
  silt_set_common_prototype(layout, type.prototype);
  for (const holder of [type, type.prototype])
    silt_put_property(holder, "BYTES_PER_ELEMENT", silt_element_size(layout), __Attribute.None);
  return layout;
}

class __TypedArray implements __List {
  static __ready = __hide(__TypedArray.prototype, Symbol.iterator, __TypedArray.prototype.values);

  static __new(source: unknown, offset: unknown, count: unknown): object {
    return __inheritingFrom(this.prototype, __typedFrom(this.__layout, source, offset, count));
  }
  static __receiver(value: unknown): object {
    if (!silt_is_view(value)) throw new TypeError("this is not a typed array.");
    return value;
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  static from(source: unknown, convert?: Function, self?: unknown): object {
    const items = Array.from(source, convert, self);
    const array = new this(items.length);
    array.set(items);
    return array;
  }
  static of(...items: number[]): object {
    return new this(items);
  }

  get [Symbol.toStringTag](): string | undefined {
    const kinds = [
      "Int8",
      "Uint8",
      "Uint8Clamped",
      "Int16",
      "Uint16",
      "Int32",
      "Uint32",
      "Float32",
      "Float64",
      "Uint8",
    ];
    return silt_is_view(this) ? `${kinds[silt_view_layout(this) - __Layout.Int8]}Array` : undefined;
  }
  get length(): number {
    return silt_view_length(this);
  }
  get byteLength(): number {
    return __byteLength(this);
  }
  get byteOffset(): number {
    return silt_view_offset(this);
  }
  get buffer(): ArrayBuffer {
    return silt_view_buffer(this) ?? __bufferOver(silt_view_owner(this), ArrayBuffer.prototype);
  }
  set(source: unknown, offset = 0): void {
    const at = silt_to_integer(offset);
    const count = silt_length_of(silt_to_object(source));
    if (at < 0 || at + count > silt_view_length(this))
      throw new RangeError("offset is out of bounds");
    __copyItems(this, at, source, count);
  }
  subarray(from = 0, to = Infinity): object {
    const length = silt_view_length(this);
    const layout = silt_view_layout(this);
    const start = silt_relative(from, length);
    const count = silt_clamp(silt_relative(to, length) - start, length);
    return __inheritingFrom(
      silt_prototype_of(this),
      silt_new_view(
        layout,
        this,
        silt_view_offset(this) + start * silt_element_size(layout),
        count,
      ),
    );
  }
  slice(from = 0, to = Infinity): object {
    const length = silt_view_length(this);
    const start = silt_relative(from, length);
    const part = __typedLike(this, silt_clamp(silt_relative(to, length) - start, length));
    silt_typed_copy(part, 0, this, start, silt_view_length(part));
    return part;
  }
  fill(value: unknown, from = 0, to = Infinity): this {
    const x = +value;
    const length = silt_view_length(this);
    silt_fill_view(this, x, silt_relative(from, length), silt_relative(to, length));
    return this;
  }
  copyWithin(to: number, from: number, end = Infinity): this {
    silt_list_copy_within(this, to, from, end);
    return this;
  }
  map(convert: Function, self?: unknown): object {
    return __typedCopy(this, silt_apply(Array.prototype.map, this, [convert, self]));
  }
  filter(test: Function, self?: unknown): object {
    return __typedCopy(this, silt_apply(Array.prototype.filter, this, [test, self]));
  }
  sort(compare: Function | undefined): this {
    if (__checkedComparator(compare) === undefined) silt_typed_sort(this);
    else __copyItems(this, 0, __sortOwn(__listOf(this), compare), silt_view_length(this));
    return this;
  }
  toSorted(compare: Function | undefined): object {
    return __typedCopy(this, this).sort(compare);
  }
  toReversed(): object {
    return __typedCopy(this, this).reverse();
  }
  with(index: number, value: unknown): object {
    return __typedCopy(this, __listOf(this).with(index, value));
  }
}

class Int8Array extends __TypedArray {
  static __layout = __adoptViews(Int8Array, __Layout.Int8);
}

class Uint8Array extends __TypedArray {
  static __layout = __adoptViews(Uint8Array, __Layout.Uint8);
}

class Uint8ClampedArray extends __TypedArray {
  static __layout = __adoptViews(Uint8ClampedArray, __Layout.Uint8Clamped);
}

class Int16Array extends __TypedArray {
  static __layout = __adoptViews(Int16Array, __Layout.Int16);
}

class Uint16Array extends __TypedArray {
  static __layout = __adoptViews(Uint16Array, __Layout.Uint16);
}

class Int32Array extends __TypedArray {
  static __layout = __adoptViews(Int32Array, __Layout.Int32);
}

class Uint32Array extends __TypedArray {
  static __layout = __adoptViews(Uint32Array, __Layout.Uint32);
}

class Float32Array extends __TypedArray {
  static __layout = __adoptViews(Float32Array, __Layout.Float32);
}

class Float64Array extends __TypedArray {
  static __layout = __adoptViews(Float64Array, __Layout.Float64);
}
