function fnv1a(text: string, seed: number): number {
  let hash = 0x811c9dc5 ^ seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

class BloomFilter {
  private bits: Uint8Array;
  private hashes: ((text: string) => number)[] = [];

  constructor(
    private size: number,
    count: number,
  ) {
    this.bits = new Uint8Array(Math.ceil(size / 8));
    for (let k = 0; k < count; k++) this.hashes.push((text) => fnv1a(text, k * 0x9e37) % this.size);
  }

  add(text: string) {
    for (const hash of this.hashes) {
      const bit = hash(text);
      this.bits[bit >> 3] |= 1 << (bit & 7);
    }
  }

  mightContain(text: string) {
    return this.hashes
      .map((hash) => hash(text))
      .every((bit) => (this.bits[bit >> 3] & (1 << (bit % 8))) !== 0);
  }

  toString() {
    return Array.from(this.bits.slice(0, 8), (b) => b.toString(16).padStart(2, "0")).join("");
  }
}

const filter = new BloomFilter(1021, 3);
for (let i = 0; i < 150; i++) filter.add("user" + i);
let wrong = 0;
for (let i = 0; i < 1000; i++) wrong += Number(filter.mightContain("guest" + i));
console.log(`${filter}`, filter.mightContain("user7"), (wrong / 10).toFixed(1) + "%");
