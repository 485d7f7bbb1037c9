class Fenwick {
  tree: Int32Array;
  constructor(size: number) {
    this.tree = new Int32Array(size + 1);
  }

  add(index: number, delta = 1) {
    for (let i = index + 1; i < this.tree.length; i += i & -i) this.tree[i] += delta;
  }

  prefix(count: number) {
    let sum = 0;
    for (let i = count; i > 0; i -= i & -i) sum += this.tree[i];
    return sum;
  }
}

function inversions(values: number[]): number {
  const ranks = new Map([...new Set(values)].sort((a, b) => a - b).map((v, i) => [v, i]));
  const seen = new Fenwick(ranks.size);
  return values.reduceRight((total, v) => {
    const rank = ranks.get(v) as number;
    seen.add(rank);
    return total + seen.prefix(rank);
  }, 0);
}

console.log(inversions([8, 4, 2, 1]), inversions([1, 2, 3]), inversions([3.5, -1, 3.5, 0]));
console.log(inversions(Array.from({ length: 2000 }, (_, i) => (i * i * 31) % 997)));
const small = new Fenwick(4);
small.add(1, 5);
console.log(small);
