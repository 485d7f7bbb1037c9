// Text as UTF-8 bytes, in URLs and in Base64.

declare function silt_utf8_of(text: string): string;
declare function silt_text_of_utf8(bytes: string): string;

class TextEncoder {
  encode(text = ""): Uint8Array {
    const bytes = silt_utf8_of(text);
    const array = new Uint8Array(bytes.length);
    silt_write_units(array, 0, bytes);
    return array;
  }
  get encoding(): string {
    return "utf-8";
  }
}

// How many bytes at the end start a character that is not complete.
function __unfinished(bytes: string): int {
  for (let count = 1; count <= 3 && count <= bytes.length; count++) {
    const byte = bytes.charCodeAt(bytes.length - count);
    if (byte >= 0x80 && byte < 0xc0) continue;
    const size = byte < 0xc2 || byte > 0xf4 ? 0 : byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2;
    return count < size ? count : 0;
  }
  return 0;
}

class TextDecoder {
  __held = ""; // bytes from the last part of a stream
  __hasBegun = false;
  __isFatal: boolean;
  __keepsMark: boolean;

  constructor(encoding = "utf-8", options?: { fatal?: boolean; ignoreBOM?: boolean }) {
    if (!__isUtf8(encoding)) silt_stop("RangeError: TextDecoder supports only utf-8");
    this.__isFatal = !!options?.fatal;
    this.__keepsMark = !!options?.ignoreBOM;
  }
  get encoding(): string {
    return "utf-8";
  }
  decode(input?: Uint8Array, options?: { stream?: boolean }): string {
    if (input !== undefined && !__isTyped(input))
      throw new TypeError('The "input" argument must be a typed array');
    const all =
      this.__held + (__isTyped(input) ? silt_decode(input, 0, input.byteLength, false) : "");
    const bytes = all.slice(0, all.length - (options?.stream ? __unfinished(all) : 0));
    const text = silt_text_of_utf8(bytes);
    const dropsMark = !this.__keepsMark && !this.__hasBegun && text.startsWith("\ufeff");
    this.__held = all.slice(bytes.length);
    this.__hasBegun = !!options?.stream && (this.__hasBegun || text !== "");
    if (this.__isFatal && silt_utf8_of(text) !== bytes) {
      throw __coded(
        new TypeError("The encoded data was not valid for encoding utf-8"),
        "ERR_ENCODING_INVALID_ENCODED_DATA",
      );
    }
    return dropsMark ? text.slice(1) : text;
  }
}

function __isUtf8(encoding: string): boolean {
  const name = encoding.toLowerCase();
  return name === "utf8" || name === "utf-8";
}

function __percentEncoded(text: string, kept: string): string {
  const bytes = silt_utf8_of(text);
  if (silt_text_of_utf8(bytes) !== text) throw new URIError("URI malformed");
  let encoded = "";
  for (const byte of bytes) {
    const isPlain =
      (byte !== "+" && byte !== "/" && __base64Digits().includes(byte)) || kept.includes(byte);
    encoded += isPlain
      ? byte
      : `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  }
  return encoded;
}

// The escapes of the characters in `kept` stay as they are.
function __percentDecoded(text: string, kept: string): string {
  const [first, ...pieces] = silt_utf8_of(text).split("%");
  let bytes = first;
  for (const piece of pieces) {
    const code = piece.length < 2 ? NaN : 16 * parseInt(piece[0], 16) + parseInt(piece[1], 16);
    if (code !== code) throw new URIError("URI malformed");
    const byte = String.fromCharCode(code);
    bytes += kept.includes(byte) ? `%${piece}` : byte + piece.slice(2);
  }
  const decoded = silt_text_of_utf8(bytes);
  if (silt_utf8_of(decoded) !== bytes) throw new URIError("URI malformed");
  return decoded;
}

function encodeURIComponent(text: unknown): string {
  return __percentEncoded(String(text), "-_.!~*'()");
}

function encodeURI(text: unknown): string {
  return __percentEncoded(String(text), "-_.!~*'();/?:@&=+$,#");
}

function decodeURIComponent(text: unknown): string {
  return __percentDecoded(String(text), "");
}

function decodeURI(text: unknown): string {
  return __percentDecoded(String(text), ";/?:@&=+$,#");
}

function __base64Digits(): string {
  return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}

class __InvalidCharacterError extends Error {
  readonly name = "InvalidCharacterError";
}

function btoa(bytes: string): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 3) {
    let bits = 0;
    for (let i = 0; i < 3; i++) {
      if (bytes.charCodeAt(at + i) > 255) throw new __InvalidCharacterError("Invalid character");
      bits = (bits << 8) | bytes.charCodeAt(at + i);
    }
    for (let i = 0; i < 4; i++)
      text += at + i <= bytes.length ? __base64Digits()[(bits >> (18 - 6 * i)) & 63] : "=";
  }
  return text;
}

function atob(text: string): string {
  const digits = [...text].filter((digit) => !" \t\n\f\r".includes(digit));
  if (digits.length % 4 === 0 && digits.at(-1) === "=")
    digits.length -= digits.at(-2) === "=" ? 2 : 1;
  let bytes = "";
  let bits = 0;
  for (let i = 0; i < digits.length; i++) {
    const digit = __base64Digits().indexOf(digits[i]);
    if (digit < 0) throw new __InvalidCharacterError("Invalid character");
    bits = (bits << 6) | digit;
    if (i % 4 > 0) bytes += String.fromCharCode((bits >> (6 - 2 * (i % 4))) & 255);
  }
  if (digits.length % 4 === 1)
    throw new __InvalidCharacterError("The string to be decoded is not correctly encoded.");
  return bytes;
}
