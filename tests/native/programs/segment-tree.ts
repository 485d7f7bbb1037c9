interface Monoid<T> {
  identity: T;
  combine(a: T, b: T): T;
}

class SegmentTree<T> {
  private readonly nodes: T[];
  private readonly n: number;

  constructor(
    values: T[],
    private monoid: Monoid<T>,
  ) {
    this.n = values.length;
    this.nodes = new Array<T>(this.n).fill(monoid.identity).concat(values);
    for (let i = this.n - 1; i > 0; --i) this.pull(i);
  }

  private pull(i: number) {
    this.nodes[i] = this.monoid.combine(this.nodes[i << 1], this.nodes[(i << 1) | 1]);
  }

  set(i: number, value: T) {
    for (this.nodes[(i += this.n)] = value; (i >>= 1);) this.pull(i);
  }

  query(l: number, r: number): T {
    let left = this.monoid.identity,
      right = left;
    for (l += this.n, r += this.n; l < r; l >>= 1, r >>= 1) {
      if (l & 1) left = this.monoid.combine(left, this.nodes[l++]);
      if (r & 1) right = this.monoid.combine(this.nodes[--r], right);
    }
    return this.monoid.combine(left, right);
  }
}

const data = [5, 8, 6, 3, 2, 7, 2, 6];
const sums = new SegmentTree(data, { identity: 0, combine: (a, b) => a + b });
const minima = new SegmentTree(data, { identity: Infinity, combine: Math.min });
const text = new SegmentTree<string>(data.map(String), {
  identity: "",
  combine(a, b) {
    return a + b;
  },
});
sums.set(3, 10);
text.set(0, "x");
console.log(sums.query(2, 6), minima.query(0, 4), minima.query(3, 3), text.query(0, 5));
