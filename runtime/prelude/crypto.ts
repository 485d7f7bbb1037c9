// Hashes and random bytes from Node's crypto module. SHA-1 and SHA-256 are as in FIPS 180-4, and MD5 as in RFC 1321.

declare function silt_random_bytes(bytes: unknown): void;

// The first 32 bits of the fractions of a root of the first primes.
function __rootBits(count: int, root: Function): Int32Array {
  const bits = new Int32Array(count);
  for (let n = 2, found = 0; found < count; n++) {
    let divisor = 2;
    while (n % divisor !== 0) divisor++;
    if (divisor === n) bits[found++] = (root(n) % 1) * 2 ** 32;
  }
  return bits;
}

function __rotated(word: int, left: int): int {
  return (word << left) | (word >>> (32 - left));
}

// Each of these three mixes a block, which is at the start of `w`, into `state`.
function __mixSha256(state: Int32Array, w: Int32Array, constants: Int32Array): void {
  for (let i = 16; i < 64; i++) {
    const early = __rotated(w[i - 15], 25) ^ __rotated(w[i - 15], 14) ^ (w[i - 15] >>> 3);
    const late = __rotated(w[i - 2], 15) ^ __rotated(w[i - 2], 13) ^ (w[i - 2] >>> 10);
    w[i] = w[i - 16] + early + w[i - 7] + late;
  }
  let a = state[0] | 0,
    b = state[1] | 0,
    c = state[2] | 0,
    d = state[3] | 0,
    e = state[4] | 0,
    f = state[5] | 0,
    g = state[6] | 0,
    h = state[7] | 0;
  for (let i = 0; i < 64; i++) {
    const first =
      h +
      (__rotated(e, 26) ^ __rotated(e, 21) ^ __rotated(e, 7)) +
      ((e & f) ^ (~e & g)) +
      (constants[i] | 0) +
      (w[i] | 0);
    const second =
      (__rotated(a, 30) ^ __rotated(a, 19) ^ __rotated(a, 10)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  [a, b, c, d, e, f, g, h].forEach((word: int, i: int) => (state[i] += word));
}

function __mixSha1(state: Int32Array, w: Int32Array, constants: Int32Array): void {
  for (let i = 16; i < 80; i++) w[i] = __rotated(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
  let a = state[0] | 0,
    b = state[1] | 0,
    c = state[2] | 0,
    d = state[3] | 0,
    e = state[4] | 0;
  for (let i = 0; i < 80; i++) {
    const round = Math.floor(i / 20);
    const mixed =
      round === 0 ? (b & c) | (~b & d) : round === 2 ? (b & c) | (b & d) | (c & d) : b ^ c ^ d;
    [a, b, c, d, e] = [
      (__rotated(a, 5) + mixed + e + (constants[round] | 0) + (w[i] | 0)) | 0,
      a,
      __rotated(b, 30),
      c,
      d,
    ];
  }
  [a, b, c, d, e].forEach((word: int, i: int) => (state[i] += word));
}

function __mixMd5(state: Int32Array, w: Int32Array, constants: Int32Array): void {
  const turns = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
  let a = state[0] | 0,
    b = state[1] | 0,
    c = state[2] | 0,
    d = state[3] | 0;
  for (let i = 0; i < 64; i++) {
    const round = i >> 4;
    const mixed =
      round === 0
        ? (b & c) | (~b & d)
        : round === 1
          ? (d & b) | (~d & c)
          : round === 2
            ? b ^ c ^ d
            : c ^ (b | ~d);
    const word =
      w[(round === 0 ? i : round === 1 ? 5 * i + 1 : round === 2 ? 3 * i + 5 : 7 * i) & 15];
    const sum = (a + mixed + (constants[i] | 0) + (word | 0)) | 0;
    [a, b, c, d] = [d, (b + __rotated(sum, turns[4 * round + (i & 3)])) | 0, b, c];
  }
  [a, b, c, d].forEach((word: int, i: int) => (state[i] += word));
}

class __Hash {
  __words = new Int32Array(80);
  __size = 0; // in bytes
  __isFinished = false;
  __mix: Function;
  __state: Int32Array;
  __constants: Int32Array;

  constructor(mix: Function, state: Int32Array, constants: Int32Array) {
    this.__mix = mix;
    this.__state = state;
    this.__constants = constants;
  }
  update(data: unknown, encoding?: string): this {
    if (this.__isFinished)
      throw __coded(new Error("Digest already called"), "ERR_CRYPTO_HASH_FINALIZED");
    const bytes = __bytesOf(data, encoding);
    for (let i = 0; i < bytes.length; i++) this.__add(bytes.charCodeAt(i));
    return this;
  }
  digest(encoding?: string): Buffer | string {
    const bits = 8 * this.__size;
    this.update("\x80", "latin1");
    while (this.__size % 64 !== 56) this.__add(0);
    for (let i = 0; i < 8; i++)
      this.__add((bits / 256 ** (this.__mix === __mixMd5 ? i : 7 - i)) & 255);
    this.__isFinished = true;
    const bytes = Buffer.alloc(4 * this.__state.length).map(
      (_: int, i: int) => this.__state[i >> 2] >> this.__shift(i),
    );
    return encoding === undefined ? bytes : bytes.toString(encoding);
  }

  // Where a byte lies in its word.
  __shift(position: int): int {
    return 8 * (this.__mix === __mixMd5 ? position & 3 : 3 - (position & 3));
  }
  __add(byte: int): void {
    const at = this.__size++ & 63;
    this.__words[at >> 2] = (at & 3 ? this.__words[at >> 2] : 0) | (byte << this.__shift(at));
    if (at === 63) this.__mix(this.__state, this.__words, this.__constants);
  }
}

class __module_crypto {
  static createHash(algorithm: string): __Hash {
    const name = algorithm.toLowerCase().replace("-", "");
    const start = Int32Array.of(0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0);
    if (name === "sha256")
      return new __Hash(__mixSha256, __rootBits(8, Math.sqrt), __rootBits(64, Math.cbrt));
    if (name === "sha1")
      return new __Hash(
        __mixSha1,
        start,
        Int32Array.from([2, 3, 5, 10], (n: int) => Math.sqrt(n) * 2 ** 30),
      );
    if (name !== "md5")
      silt_stop(`RangeError: The hash ${algorithm} is not supported; use sha256, sha1 or md5`);
    return new __Hash(
      __mixMd5,
      start.slice(0, 4),
      new Int32Array(64).map((_: int, i: int) => Math.abs(Math.sin(i + 1)) * 2 ** 32),
    );
  }
  static randomBytes(size: number, done?: unknown): Buffer {
    if (done !== undefined) __unsupported("randomBytes with a callback is", "use its result");
    const bytes = Buffer.alloc(size);
    silt_random_bytes(bytes);
    return bytes;
  }
  static randomUUID(): string {
    const bytes = __module_crypto.randomBytes(16);
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const cuts = [0, 4, 6, 8, 10, 16];
    return cuts
      .slice(1)
      .map((end: int, i: int) => bytes.toString("hex", cuts[i], end))
      .join("-");
  }
}
