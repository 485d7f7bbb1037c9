class BitSet {
  private words: Uint32Array;
  constructor(bits: number) {
    this.words = new Uint32Array((bits + 31) >>> 5);
  }

  private static popCount(x: number) {
    x -= (x >>> 1) & 0x55555555;
    x = (x & 0x33333333) + ((x >>> 2) & 0x33333333);
    return (((x + (x >>> 4)) & 0x0f0f0f0f) * 0x01010101) >>> 24;
  }

  toggle(bit: number) {
    if (bit >>> 5 >= this.words.length) {
      const grown = new Uint32Array((bit >>> 5) * 2 + 1);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[bit >>> 5] ^= 1 << bit;
  }

  get size() {
    return this.words.reduce((n, word) => n + BitSet.popCount(word), 0);
  }

  members(): number[] {
    const found: number[] = [];
    this.words.forEach((word, i) => {
      for (; word; word &= word - 1) found.push(i * 32 + 31 - Math.clz32(word & -word));
    });
    return found;
  }
}

const doors = new BitSet(8);
for (let pass = 1; pass <= 150; pass++)
  for (let door = pass; door <= 150; door += pass) doors.toggle(door);
doors.toggle(31);
console.log(doors.size, doors.members());
console.log(
  [0, 1, 2, 3, 4].map((n) => (n ^ (n >> 1)).toString(2).padStart(3, "0")),
  parseInt("1011", 2),
  0b101,
  0o17,
);
