class DisjointSet {
  private parent: number[];
  private rank: number[];

  constructor(n: number) {
    this.parent = Array.from({ length: n }, (_, i) => i);
    this.rank = new Array(n).fill(0);
  }

  find(x: number): number {
    return this.parent[x] === x ? x : (this.parent[x] = this.find(this.parent[x]));
  }

  union(a: number, b: number): boolean {
    let [x, y] = [this.find(a), this.find(b)];
    if (x === y) return false;
    if (this.rank[x] < this.rank[y]) [x, y] = [y, x];
    this.parent[y] = x;
    if (this.rank[x] === this.rank[y]) this.rank[x]++;
    return true;
  }
}

class Edge {
  constructor(
    public a: number,
    public b: number,
    public weight: number,
  ) {}
}

function kruskal(n: number, edges: readonly Edge[]): [Edge[], number] {
  const sets = new DisjointSet(n);
  const tree = [...edges].sort((p, q) => p.weight - q.weight).filter((e) => sets.union(e.a, e.b));
  return [tree, tree.reduce((sum, e) => sum + e.weight, 0)];
}

const [tree, cost] = kruskal(5, [
  new Edge(0, 1, 2),
  new Edge(0, 3, 6),
  new Edge(1, 2, 3),
  new Edge(1, 3, 8),
  new Edge(1, 4, 5),
  new Edge(2, 4, 7),
  new Edge(3, 4, 9),
]);
console.log(tree);
console.log("cost:", cost);
