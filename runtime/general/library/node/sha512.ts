// SHA-512 and SHA-384 as in FIPS 180-4. The runtime mixes the blocks.

declare function silt_mix_sha512(state: bytes, block: bytes, at: int, constants: bytes): void;

// The first 64 bits of the fractions of a root of some primes, most significant byte first.
function __wideRootBits(first: int, count: int, degree: int): Buffer {
  "use rare";
  const bits = Buffer.alloc(8 * count);
  for (let n = 2, found = 0; found < first + count; n++) {
    let divisor = 2;
    while (n % divisor !== 0) divisor++;
    if (divisor < n || found++ < first) continue;
    const scaled = __bigStep(__Operation.ShiftLeft, BigInt(n), 64 * degree);
    let root = BigInt(0);
    for (let bit = 67; bit >= 0; bit--) {
      const larger = __bigStep(__Operation.Add, root, 2 ** bit);
      if (__bigStep(__Operation.Power, larger, degree) <= scaled) root = larger;
    }
    __writeBigInt(bits, 8 * (found - first - 1), root, false);
  }
  return bits;
}

const __sha512Constants = __wideRootBits(0, 80, 3);
const __sha512Starts = __wideRootBits(0, 16, 2); // then that of SHA-384

class __WideHash {
  __rest = Buffer.alloc(0);
  __size = 0;

  constructor(bytes: 48 | 64) {
    this.__digestSize = bytes;
    this.__words = Buffer.from(
      bytes === 64 ? __sha512Starts.subarray(0, 64) : __sha512Starts.subarray(64),
    );
  }
  update(data: unknown, encoding?: string): this {
    if (this.__rest === undefined)
      throw __coded(new Error("Digest already called"), "ERR_CRYPTO_HASH_FINALIZED");
    const all = Buffer.concat([this.__rest, __checkedChunk(data, encoding, false)]);
    this.__size += all.length - this.__rest.length;
    let at = 0;
    for (; at + 128 <= all.length; at += 128)
      silt_mix_sha512(this.__words, all, at, __sha512Constants);
    this.__rest = all.subarray(at);
    return this;
  }
  digest(encoding?: string): Buffer | string {
    const padding = Buffer.alloc(17 + ((239 - (this.__size % 128)) % 128));
    padding[0] = 0x80;
    __writeBigInt(padding, padding.length - 8, BigInt(8 * this.__size), false);
    this.update(padding).__rest = undefined;
    const bytes = this.__words.subarray(0, this.__digestSize);
    return encoding === undefined ? bytes : bytes.toString(encoding);
  }
}
