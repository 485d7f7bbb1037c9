// A DataView reads and writes numbers in either order of bytes.

declare function silt_read_number(bytes: bytes, layout: int, at: int, isLittle: boolean): any;
declare function silt_write_number(
  bytes: bytes,
  layout: int,
  at: int,
  value: number,
  isLittle: boolean,
): void;

function __offsetIn(bytes: unknown, given: unknown, size: int): number {
  const at = silt_to_integer(given);
  if (at < 0 || at + size > silt_view_length(bytes))
    throw new RangeError("Offset is outside the bounds of the DataView");
  return at;
}

// A negative offset is refused before the value is converted, and a large one after it.
function __offsetToWrite(given: unknown): number {
  return __toIndex(given, "Offset is outside the bounds of the DataView");
}

// `upper` is the layout of the more significant half.
function __readBigInt(bytes: unknown, upper: int, offset: unknown, isLittle: unknown): bigint {
  const at = __offsetIn(bytes, offset, 8);
  const high = BigInt(silt_read_number(bytes, upper, isLittle ? at + 4 : at, isLittle));
  return __bigStep(
    __Operation.Add,
    __bigStep(__Operation.ShiftLeft, high, 32),
    silt_read_number(bytes, __Layout.Uint32, isLittle ? at : at + 4, isLittle),
  );
}

function __writeBigInt(bytes: unknown, offset: unknown, value: unknown, isLittle: unknown): void {
  const at = __offsetToWrite(offset);
  const n = BigInt.asUintN(64, value);
  __offsetIn(bytes, at, 8);
  silt_write_number(
    bytes,
    __Layout.Uint32,
    isLittle ? at + 4 : at,
    silt_bigint_estimate(__bigStep(__Operation.ShiftRight, n, 32)),
    isLittle,
  );
  silt_write_number(
    bytes,
    __Layout.Uint32,
    isLittle ? at : at + 4,
    silt_bigint_estimate(BigInt.asUintN(32, n)),
    isLittle,
  );
}

class DataView {
  readonly [Symbol.toStringTag] = "DataView";

  constructor(buffer: any, offset?: number, length?: number) {
    if (!("__owner" in buffer))
      throw new TypeError("First argument to DataView constructor must be an ArrayBuffer");
    this.__bytes = __typedFrom(__Layout.Uint8, buffer, offset, length);
  }
  get buffer(): ArrayBuffer {
    return silt_view_buffer(this.__bytes);
  }
  get byteLength(): number {
    return silt_view_length(this.__bytes);
  }
  get byteOffset(): number {
    return silt_view_offset(this.__bytes);
  }
  getInt8(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Int8, offset, isLittle);
  }
  setInt8(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Int8, __offsetToWrite(offset), value, isLittle);
  }
  getUint8(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Uint8, offset, isLittle);
  }
  setUint8(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Uint8, __offsetToWrite(offset), value, isLittle);
  }
  getInt16(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Int16, offset, isLittle);
  }
  setInt16(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Int16, __offsetToWrite(offset), value, isLittle);
  }
  getUint16(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Uint16, offset, isLittle);
  }
  setUint16(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Uint16, __offsetToWrite(offset), value, isLittle);
  }
  getInt32(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Int32, offset, isLittle);
  }
  setInt32(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Int32, __offsetToWrite(offset), value, isLittle);
  }
  getUint32(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Uint32, offset, isLittle);
  }
  setUint32(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Uint32, __offsetToWrite(offset), value, isLittle);
  }
  getFloat32(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Float32, offset, isLittle);
  }
  setFloat32(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Float32, __offsetToWrite(offset), value, isLittle);
  }
  getFloat64(offset: number, isLittle?: boolean): number {
    return silt_read_number(this.__bytes, __Layout.Float64, offset, isLittle);
  }
  setFloat64(offset: number, value: number, isLittle?: boolean): void {
    silt_write_number(this.__bytes, __Layout.Float64, __offsetToWrite(offset), value, isLittle);
  }
  getBigInt64(offset: number, isLittle?: boolean): bigint {
    return __readBigInt(this.__bytes, __Layout.Int32, offset, isLittle);
  }
  setBigInt64(offset: number, value: bigint, isLittle?: boolean): void {
    __writeBigInt(this.__bytes, offset, value, isLittle);
  }
  getBigUint64(offset: number, isLittle?: boolean): bigint {
    return __readBigInt(this.__bytes, __Layout.Uint32, offset, isLittle);
  }
  setBigUint64(offset: number, value: bigint, isLittle?: boolean): void {
    __writeBigInt(this.__bytes, offset, value, isLittle);
  }
}
