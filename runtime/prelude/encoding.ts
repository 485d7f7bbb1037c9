// Text as UTF-8 bytes, in URLs and in Base64.

declare function silt_utf8_of(text: string): string;
declare function silt_text_of_utf8(bytes: string): string;

class TextEncoder {
  encode(text = ""): Uint8Array {
    return Uint8Array.from(silt_utf8_of(text), (byte: string) => byte.charCodeAt(0));
  }
}

class TextDecoder {
  constructor(encoding = "utf-8", options?: object) {
    if (!__isUtf8(encoding) || options !== undefined)
      silt_stop("RangeError: TextDecoder takes only utf-8, and no options");
  }
  decode(bytes: Uint8Array): string {
    const text = silt_text_of_utf8(String.fromCharCode(...bytes));
    return text.startsWith("\ufeff") ? text.slice(1) : text;
  }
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
  __kind(): string {
    return "InvalidCharacterError";
  }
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
