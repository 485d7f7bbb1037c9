// Node's Buffer: a typed array of bytes that converts to and from text.

declare function silt_decode(bytes: unknown, from: int, to: int, isUtf8: boolean): string;
declare function silt_write_units(bytes: unknown, at: int, text: string): size;

// The usual name of an encoding, or undefined.
function __encodingNamed(name: string): string | undefined {
  const lower = name.toLowerCase();
  if (lower === "utf8" || lower === "utf-8") return "utf8";
  if (lower === "latin1" || lower === "binary") return "latin1";
  if (["utf16le", "utf-16le", "ucs2", "ucs-2"].includes(lower)) return "utf16le";
  return ["ascii", "hex", "base64", "base64url"].includes(lower) ? lower : undefined;
}

function __knownEncoding(name: string): string {
  const known = __encodingNamed(name);
  if (known === undefined)
    throw __coded(new TypeError(`Unknown encoding: ${name}`), "ERR_UNKNOWN_ENCODING");
  return known;
}

// The bytes that a text stands for, one to a unit.
function __encoded(text: string, name: string | undefined | null): string {
  if (name === undefined || name === null) return silt_utf8_of(text);
  const encoding = __knownEncoding(name);
  if (encoding === "utf8") return silt_utf8_of(text);
  if (encoding === "latin1" || encoding === "ascii") return text;
  let bytes = "";
  let bits = 0;
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charAt(i);
    if (encoding === "utf16le") {
      bytes +=
        String.fromCharCode(unit.charCodeAt(0) & 255) +
        String.fromCharCode(unit.charCodeAt(0) >> 8);
      continue;
    }
    const digit =
      encoding === "hex"
        ? parseInt(unit, 16)
        : __base64Digits().indexOf(unit === "-" ? "+" : unit === "_" ? "/" : unit);
    if (digit !== digit || unit === "=") break;
    if (digit < 0) continue;
    bits = (bits << (encoding === "hex" ? 4 : 6)) | digit;
    count += encoding === "hex" ? 4 : 6;
    if (count >= 8) bytes += String.fromCharCode((bits >> (count -= 8)) & 255);
  }
  return bytes;
}

function __decoded(bytes: string, name: string): string {
  const encoding = __knownEncoding(name);
  if (encoding === "utf8") return silt_text_of_utf8(bytes);
  if (encoding === "latin1") return bytes;
  if (encoding === "base64") return btoa(bytes);
  if (encoding === "base64url")
    return btoa(bytes).replaceAll("=", "").replaceAll("+", "-").replaceAll("/", "_");
  let text = "";
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes.charCodeAt(i);
    if (encoding === "hex") text += (byte < 16 ? "0" : "") + byte.toString(16);
    else if (encoding === "ascii") text += String.fromCharCode(byte & 127);
    else if (i % 2 === 1) text += String.fromCharCode(bytes.charCodeAt(i - 1) | (byte << 8));
  }
  return text;
}

function __bufferOf(bytes: string): Buffer {
  const buffer = __typed(16, bytes.length);
  silt_write_units(buffer, 0, bytes);
  return buffer;
}

// The bytes of a typed array, of a text or of one number, one to a unit.
function __bytesOf(value: any, encoding?: string): string {
  if (__isTyped(value)) return silt_decode(value, 0, value.byteLength, false);
  if (typeof value === "number") return String.fromCharCode(value & 255);
  if (typeof value === "string") return __encoded(value, encoding);
  throw __coded(
    new TypeError("The argument must be a string, a Buffer or a typed array"),
    "ERR_INVALID_ARG_TYPE",
  );
}

class Buffer extends Uint8Array {
  static __new(source: unknown, encoding?: string): Buffer {
    return typeof source === "number" ? Buffer.alloc(source) : Buffer.from(source, encoding);
  }
  static from(source: any, encoding?: string): Buffer {
    if (typeof source === "string") return __bufferOf(__encoded(source, encoding));
    if (!__isObject(source))
      throw __coded(
        new TypeError("The first argument must be a string or a list"),
        "ERR_INVALID_ARG_TYPE",
      );
    const items = __itemsOf(source);
    return __filled(__typed(16, __countOf(items)), items);
  }
  static alloc(size: number, fill?: unknown, encoding?: string): Buffer {
    const buffer = __typed(16, size);
    return fill === undefined ? buffer : buffer.fill(fill, 0, size, encoding);
  }
  static allocUnsafe(size: number): Buffer {
    return __typed(16, size);
  }
  static isBuffer(value: unknown): boolean {
    return value instanceof Buffer;
  }
  static isEncoding(name: unknown): boolean {
    return typeof name === "string" && __encodingNamed(name) !== undefined;
  }
  static byteLength(value: unknown, encoding?: string): number {
    return __isTyped(value) ? value.byteLength : __bytesOf(value, encoding).length;
  }
  static compare(a: Buffer, b: Buffer): number {
    return __bytesOf(a) < __bytesOf(b) ? -1 : __bytesOf(a) === __bytesOf(b) ? 0 : 1;
  }
  static concat(parts: Uint8Array[], length?: number): Buffer {
    const whole = __typed(
      16,
      length ?? parts.reduce((sum: number, part: Uint8Array) => sum + part.length, 0),
    );
    let at = 0;
    for (const part of parts) at += silt_write_units(whole, at, __bytesOf(part));
    return whole;
  }

  toString(encoding?: string, from = 0, to = Infinity): string {
    const start = silt_clamp(from, this.length);
    const end = silt_clamp(to, this.length);
    if (encoding === undefined || __isUtf8(encoding)) return silt_decode(this, start, end, true);
    return __decoded(silt_decode(this, start, end, false), encoding);
  }
  toJSON(): object {
    return { type: "Buffer", data: [...this] };
  }
  slice(from?: number, to?: number): unknown {
    return this.subarray(from, to);
  }
  equals(other: Uint8Array): boolean {
    return __bytesOf(this) === __bytesOf(other);
  }
  compare$1(other: Uint8Array): number {
    return Buffer.compare(this, other);
  }
  copy(target: Uint8Array, at = 0, from = 0, to = Infinity): number {
    const bytes = silt_decode(
      this,
      silt_clamp(from, this.length),
      silt_clamp(to, this.length),
      false,
    );
    return silt_write_units(target, silt_clamp(at, target.length), bytes);
  }
  // The encoding may take the place of either number.
  write(text: string, at?: any, length?: any, encoding?: string): number {
    const bytes = __encoded(
      text,
      typeof at === "string" ? at : typeof length === "string" ? length : encoding,
    );
    const start = typeof at === "number" ? silt_clamp(at, this.length) : 0;
    return silt_write_units(
      this,
      start,
      typeof length === "number" ? bytes.slice(0, length) : bytes,
    );
  }
  fill(value: unknown, from: any = 0, to = Infinity, encoding?: string): this {
    const bytes = __bytesOf(value, typeof from === "string" ? from : encoding) || "\0";
    const start = typeof from === "string" ? 0 : silt_clamp(from, this.length);
    silt_write_units(this, start, "".padEnd(silt_clamp(to, this.length) - start, bytes));
    return this;
  }
  indexOf(value: unknown, from = 0, encoding?: string): number {
    const start = silt_relative(from, this.length);
    if (typeof value !== "number")
      return __bytesOf(this).indexOf(__bytesOf(value, encoding), start);
    for (let i = start; i < this.length; i++) {
      if (__element(this, i) === (value & 255)) return i;
    }
    return -1;
  }
  lastIndexOf(value: unknown, from = Infinity, encoding?: string): number {
    return __bytesOf(this).lastIndexOf(
      __bytesOf(value, encoding),
      silt_relative(from, this.length),
    );
  }
  includes(value: unknown, from?: number, encoding?: string): boolean {
    return this.indexOf(value, from, encoding) >= 0;
  }

  __require(at: number, size: int): void {
    if (at >= 0 && at + size <= this.length && at % 1 === 0) return;
    const range = `It must be >= 0 and <= ${this.length - size}. Received ${at}`;
    throw __coded(
      new RangeError(`The value of "offset" is out of range. ${range}`),
      "ERR_OUT_OF_RANGE",
    );
  }
  __read(at: number, size: int, isBig: boolean): number {
    this.__require(at, size);
    let value = 0;
    for (let i = 0; i < size; i++) value = 256 * value + this[at + (isBig ? i : size - 1 - i)];
    return value;
  }
  __write(value: number, at: number, size: int, isBig: boolean, isSigned: boolean): number {
    const least = isSigned ? -(2 ** (8 * size - 1)) : 0;
    if (value < least || value > least + 2 ** (8 * size) - 1)
      throw __coded(
        new RangeError(`The value of "value" is out of range. Received ${value}`),
        "ERR_OUT_OF_RANGE",
      );
    this.__require(at, size);
    for (let i = 0; i < size; i++) this[at + (isBig ? size - 1 - i : i)] = value >> (8 * i);
    return at + size;
  }
  readUInt8(at = 0): number {
    return this.__read(at, 1, false);
  }
  writeUInt8(value: number, at = 0): number {
    return this.__write(value, at, 1, false, false);
  }
  readInt8(at = 0): number {
    return (this.__read(at, 1, false) << 24) >> 24;
  }
  writeInt8(value: number, at = 0): number {
    return this.__write(value, at, 1, false, true);
  }
  readUInt16BE(at = 0): number {
    return this.__read(at, 2, true);
  }
  writeUInt16BE(value: number, at = 0): number {
    return this.__write(value, at, 2, true, false);
  }
  readUInt16LE(at = 0): number {
    return this.__read(at, 2, false);
  }
  writeUInt16LE(value: number, at = 0): number {
    return this.__write(value, at, 2, false, false);
  }
  readInt16BE(at = 0): number {
    return (this.__read(at, 2, true) << 16) >> 16;
  }
  writeInt16BE(value: number, at = 0): number {
    return this.__write(value, at, 2, true, true);
  }
  readInt16LE(at = 0): number {
    return (this.__read(at, 2, false) << 16) >> 16;
  }
  writeInt16LE(value: number, at = 0): number {
    return this.__write(value, at, 2, false, true);
  }
  readUInt32BE(at = 0): number {
    return this.__read(at, 4, true);
  }
  writeUInt32BE(value: number, at = 0): number {
    return this.__write(value, at, 4, true, false);
  }
  readUInt32LE(at = 0): number {
    return this.__read(at, 4, false);
  }
  writeUInt32LE(value: number, at = 0): number {
    return this.__write(value, at, 4, false, false);
  }
  readInt32BE(at = 0): number {
    return this.__read(at, 4, true) | 0;
  }
  writeInt32BE(value: number, at = 0): number {
    return this.__write(value, at, 4, true, true);
  }
  readInt32LE(at = 0): number {
    return this.__read(at, 4, false) | 0;
  }
  writeInt32LE(value: number, at = 0): number {
    return this.__write(value, at, 4, false, true);
  }
}

class __module_buffer {
  static get Buffer(): unknown {
    return Buffer;
  }
}
