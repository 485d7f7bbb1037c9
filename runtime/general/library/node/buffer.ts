// More of Buffer, the text codecs and Node's crypto module.

declare function silt_decode(data: bytes, from: int, to: int, isUtf8: boolean): string;
declare function silt_write_units(data: bytes, at: int, text: string): size;
declare function silt_random_bytes(data: bytes): void;
declare function silt_find_bytes(data: bytes, part: bytes, from: int): int;

// The prelude makes only buffers with this.
function __typed(layout: int, length: number): Buffer {
  void Buffer;
  return __newView(layout, length);
}

class __general_Buffer {
  static __layout = __adoptViews(Buffer, __Layout.Buffer);

  static __new(source: unknown, second?: any, third?: number): Buffer {
    return typeof source === "number" ? Buffer.alloc(source) : Buffer.from(source, second, third);
  }
  static __call(source: unknown, second?: any, third?: number): Buffer {
    return new Buffer(source, second, third);
  }
  static get poolSize(): number {
    return 8192;
  }
  static from(source: any, second?: any, third?: number): Buffer {
    if (typeof source === "string") return __bufferOf(__encoded(source, second));
    if (!silt_is_object(source))
      throw __typeError(
        "first",
        "of type string or an instance of Buffer, ArrayBuffer, or Array",
        source,
      );
    if (silt_is_view(source) && __byteLength(source) === source.length)
      return Buffer.concat([source]);
    return __typedFrom(
      __Layout.Buffer,
      source.type === "Buffer" ? source.data : source,
      second,
      third,
    );
  }
  static allocUnsafeSlow(size: number): Buffer {
    return __newView(__Layout.Buffer, size);
  }
  static byteLength(value: any, encoding?: string): number {
    return typeof value === "string"
      ? __encoded(value, encoding).length
      : __byteLength(__viewOfBytes(value));
  }
  static concat(parts: Uint8Array[], length?: number): Buffer {
    let size = 0;
    for (const part of parts) size += __byteLength(part);
    const whole = __newView(__Layout.Buffer, length ?? size);
    let at = 0;
    for (const part of parts) at += __copyBytes(part, whole, at, 0, Infinity);
    return whole;
  }

  compare(other: Uint8Array, from = 0, to = Infinity, ownFrom = 0, ownTo = Infinity): number {
    return Buffer.compare(this.subarray(ownFrom, ownTo), other.subarray(from, to));
  }
  copy(target: Uint8Array, at = 0, from = 0, to = Infinity): number {
    return __copyBytes(this, target, at, from, to);
  }
  indexOf(value: any, from: any = 0, encoding?: string): number {
    const part =
      typeof value === "number"
        ? Buffer.from([value])
        : typeof value === "string"
          ? Buffer.from(value, typeof from === "string" ? from : encoding)
          : value;
    return silt_find_bytes(this, part, silt_relative(from, silt_view_length(this)));
  }
  readUIntBE(at: number, size: number): number {
    return this.__read(at, size, true);
  }
  readUIntLE(at: number, size: number): number {
    return this.__read(at, size, false);
  }
  readFloatBE(at = 0): number {
    return silt_read_number(this, __Layout.Float32, at, false);
  }
  writeFloatBE(value: number, at = 0): number {
    __writeNumber(this, __Layout.Float32, at, value, false);
    return at + 4;
  }
  readDoubleBE(at = 0): number {
    return silt_read_number(this, __Layout.Float64, at, false);
  }
  writeDoubleBE(value: number, at = 0): number {
    __writeNumber(this, __Layout.Float64, at, value, false);
    return at + 8;
  }
  readBigInt64BE(at = 0): bigint {
    return __readBigInt(this, __Layout.Int32, at, false);
  }
  writeBigInt64BE(value: bigint, at = 0): number {
    __writeBigInt(this, at, value, false);
    return at + 8;
  }
  readBigUInt64BE(at = 0): bigint {
    return __readBigInt(this, __Layout.Uint32, at, false);
  }
  writeBigUInt64BE(value: bigint, at = 0): number {
    __writeBigInt(this, at, value, false);
    return at + 8;
  }
  readFloatLE(at = 0): number {
    return silt_read_number(this, __Layout.Float32, at, true);
  }
  writeFloatLE(value: number, at = 0): number {
    __writeNumber(this, __Layout.Float32, at, value, true);
    return at + 4;
  }
  readDoubleLE(at = 0): number {
    return silt_read_number(this, __Layout.Float64, at, true);
  }
  writeDoubleLE(value: number, at = 0): number {
    __writeNumber(this, __Layout.Float64, at, value, true);
    return at + 8;
  }
  readBigInt64LE(at = 0): bigint {
    return __readBigInt(this, __Layout.Int32, at, true);
  }
  writeBigInt64LE(value: bigint, at = 0): number {
    __writeBigInt(this, at, value, true);
    return at + 8;
  }
  readBigUInt64LE(at = 0): bigint {
    return __readBigInt(this, __Layout.Uint32, at, true);
  }
  writeBigUInt64LE(value: bigint, at = 0): number {
    __writeBigInt(this, at, value, true);
    return at + 8;
  }
}

// Copies as much as fits, and returns how much that is.
function __copyBytes(
  source: Uint8Array,
  target: Uint8Array,
  at: number,
  from: number,
  to: number,
): number {
  const place = silt_clamp(at, __byteLength(target));
  const start = silt_clamp(from, __byteLength(source));
  const size = silt_clamp(
    silt_clamp(to, __byteLength(source)) - start,
    __byteLength(target) - place,
  );
  silt_move_bytes(target, place, source, start, size);
  return size;
}

class __general___module_buffer {
  static get constants(): object {
    return { MAX_LENGTH: 0x7fffffff, MAX_STRING_LENGTH: 536870888 };
  }
  static get atob(): Function {
    return atob;
  }
  static get btoa(): Function {
    return btoa;
  }
  static isUtf8(bytes: Uint8Array): boolean {
    return silt_utf8_of(silt_text_of_utf8(__bytesOf(bytes))) === __bytesOf(bytes);
  }
}

class __general_TextDecoder {
  decode(input?: unknown, options?: object): string {
    return this.__shared_decode(__viewOfBytes(input) ?? input, options);
  }
}

class __general_TextEncoder {
  encodeInto(text: string, room: Uint8Array): { read: number; written: number } {
    const bytes = silt_utf8_of(text).slice(0, room.length);
    const whole = bytes.slice(0, bytes.length - __unfinished(bytes));
    return { read: silt_text_of_utf8(whole).length, written: silt_write_units(room, 0, whole) };
  }
}

function escape(text: unknown): string {
  const spelled = (unit: string) => unit.charCodeAt(0).toString(16).toUpperCase();
  return `${text}`.replace(/[^\w@*+./-]/g, (unit: string) =>
    unit > "\xff" ? `%u${spelled(unit).padStart(4, "0")}` : `%${spelled(unit).padStart(2, "0")}`,
  );
}

function unescape(text: unknown): string {
  return `${text}`.replace(
    /%u([\da-fA-F]{4})|%([\da-fA-F]{2})/g,
    (_: string, long?: string, short?: string) => silt_char(parseInt(long ?? short, 16)),
  );
}

// As in RFC 2104.
class __Hmac {
  constructor(algorithm: string, secret: unknown) {
    const blockSize = /384|512/.test(algorithm) ? 128 : 64;
    const hash = () => __module_crypto.createHash(algorithm);
    const key = Buffer.from(secret);
    const padded = Buffer.concat(
      [key.length > blockSize ? hash().update(key).digest() : key],
      blockSize,
    );
    this.__inner = hash().update(padded.map((byte: int) => byte ^ 0x36));
    this.__outer = hash().update(padded.map((byte: int) => byte ^ 0x5c));
  }
  update(data: unknown, encoding?: string): this {
    this.__inner.update(data, encoding);
    return this;
  }
  digest(encoding?: string): Buffer | string {
    return this.__outer.update(this.__inner.digest()).digest(encoding);
  }
}

class crypto {
  static getRandomValues(array: Uint8Array): Uint8Array {
    return __module_crypto.randomFillSync(array);
  }
  static randomUUID(): string {
    return __module_crypto.randomUUID();
  }
}

class __general___module_crypto {
  static get webcrypto(): unknown {
    return crypto;
  }
  static createHash(algorithm: string): __Hash | __WideHash {
    const name = algorithm.toLowerCase().replace("-", "");
    return name === "sha512" || name === "sha384"
      ? new __WideHash(name === "sha512" ? 64 : 48)
      : __module_crypto.__shared_createHash(algorithm);
  }
  static createHmac(algorithm: string, secret: unknown): __Hmac {
    return new __Hmac(algorithm, secret);
  }
  static hash(algorithm: string, data: unknown, encoding = "hex"): string {
    return __module_crypto
      .createHash(algorithm)
      .update(data)
      .digest(encoding === "buffer" ? undefined : encoding);
  }
  static randomBytes(size: number, done?: Function): Buffer | undefined {
    const bytes = __module_crypto.randomFillSync(Buffer.alloc(size));
    return done === undefined ? bytes : void setImmediate(done, null, bytes);
  }
  static randomFillSync(array: unknown, at = 0, size = Infinity): unknown {
    silt_random_bytes(__viewOfBytes(array).subarray(at, at + size));
    return array;
  }
  static getRandomValues(array: Uint8Array): Uint8Array {
    return __module_crypto.randomFillSync(array);
  }
  static randomInt(first: number, second?: number): number {
    const least = second === undefined ? 0 : first;
    const range = (second ?? first) - least;
    if (!(range > 0 && range < 2 ** 48))
      throw __coded(new RangeError('The value of "max" is out of range.'), "ERR_OUT_OF_RANGE");
    for (;;) {
      const drawn = __module_crypto.randomBytes(6).readUIntBE(0, 6);
      if (drawn < 2 ** 48 - (2 ** 48 % range)) return least + (drawn % range);
    }
  }
  static timingSafeEqual(a: Uint8Array, b: Uint8Array): boolean {
    if (a.length !== b.length)
      throw __coded(
        new RangeError("Input buffers must have the same byte length"),
        "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH",
      );
    return a.reduce((difference: int, byte: int, i: int) => difference | (byte ^ b[i]), 0) === 0;
  }
}
