const primes: number[] = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((p) => n % p)) primes.push(n);
const fraction = (x: number) => ((x - Math.floor(x)) * 2 ** 32) >>> 0;
const K = primes.map((p) => fraction(Math.cbrt(p)));
const rotr = (x: number, n: number) => (x >>> n) | (x << (32 - n));

function sha256(message: string): string {
  const words = new Uint32Array((((message.length + 8) >> 6) + 1) * 16);
  for (let i = 0; i <= message.length; i++)
    words[i >> 2] |= (i < message.length ? message.charCodeAt(i) : 0x80) << (24 - (i % 4) * 8);
  words[words.length - 1] = message.length * 8;
  let hash = primes.slice(0, 8).map((p) => fraction(Math.sqrt(p)));
  const w = new Uint32Array(64);
  for (let offset = 0; offset < words.length; offset += 16) {
    w.set(words.subarray(offset, offset + 16));
    let [a, b, c, d, e, f, g, h] = hash;
    for (let t = 0; t < 64; t++) {
      if (t >= 16)
        w[t] =
          w[t - 16] +
          (rotr(w[t - 15], 7) ^ rotr(w[t - 15], 18) ^ (w[t - 15] >>> 3)) +
          w[t - 7] +
          (rotr(w[t - 2], 17) ^ rotr(w[t - 2], 19) ^ (w[t - 2] >>> 10));
      const t1 = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) + K[t] + w[t];
      const t2 = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [h, g, f, e, d, c, b, a] = [g, f, e, (d + t1) | 0, c, b, a, (t1 + t2) | 0];
    }
    hash = [a, b, c, d, e, f, g, h].map((x, i) => (x + hash[i]) >>> 0);
  }
  return hash.map((x) => x.toString(16).padStart(8, "0")).join("");
}

console.log(sha256("abc"));
console.log(sha256("a".repeat(1000)));
