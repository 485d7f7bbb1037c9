{
  class Range implements Iterable<number> {
    constructor(
      private a: number,
      private b: number,
    ) {}
    [Symbol.iterator](): Iterator<number> {
      let i = this.a;
      const b = this.b;
      return {
        next: () => (i < b ? { value: i++, done: false } : { value: undefined, done: true }),
      };
    }
  }
  console.log(
    [...new Range(0, 3)],
    Array.from(new Range(1, 3), (x) => x * 2),
    new Set(new Range(0, 2)),
    Math.max(...new Range(2, 5)),
  );
  for (const x of new Range(0, 9)) if (x > 1) break;
  const [p, q] = new Range(5, Infinity);
  console.log(p, q);
  const m = new Map([
    ["a", 1],
    ["b", 2],
  ]);
  const it = m.keys();
  console.log(it.next(), it.next().value, it.next());
  const [first] = m.values();
  console.log(first, m.keys(), m.entries());
}

{
  const { a = 1, b: { c, ...r1 } = { c: 2, d: 3 }, ...rest } = { x: 1, y: 2 } as any;
  console.log(a, c, r1, rest);
  let x = 1,
    y = 2;
  ({ x, y } = { x: y, y: x });
  [x, y = 9] = [y];
  const arr = [1, 2, 3];
  let i = 0;
  [arr[i++], arr[i++]] = [arr[1], arr[0]];
  console.log(x, y, arr);
  const [h, ...t] = "hé😀";
  console.log(h, t);
  const { length } = "abc";
  console.log(length);
  for (const [k, [m, n]] of Object.entries({ p: [1, 2] })) console.log(k, m, n);
  function f({ w = 1, h = w * 2 }: { w?: number; h?: number } = {}, [z] = [5]) {
    return w + h + z;
  }
  console.log(f(), f({ w: 2 }));
  const o: any = { a: { b: 1 } };
  delete o?.a?.b;
  console.log(o);
}

{
  interface O {
    id: number;
    name?: string;
    tags?: string[];
    next?: O | null;
  }
  const mk = (id: number): O => {
    const o: O = { id };
    if (id % 2) o.tags = ["t"];
    if (id % 3) o.name = "n" + id;
    if (id === 4) o.next = mk(1);
    return o;
  };
  const os = [0, 1, 2, 3, 4].map(mk);
  console.log(
    os,
    os.map((o) => Object.keys(o).join()),
    os.map((o) => "name" in o),
  );
  const { id, ...rest } = os[1];
  console.log(
    rest,
    { name: "d", ...os[0] },
    { ...os[1], ...(id > 0 && { x: 1 }), ...null, ...(id > 5 ? { y: 1 } : {}) },
    Object.assign({}, os[2], { id: undefined }),
  );
  const memo: { [k: number]: number } = {};
  memo[10] = 1;
  memo[2] = 2;
  memo[-1] = 3;
  memo[1.5] = 4;
  console.log(memo, 2 in memo, memo[3], Object.values(memo));
  for (const k in memo) {
    delete memo[10];
    console.log(k);
  }
  const graph: Record<string, string[]> = { A: ["B"], B: [] };
  graph.C = ["A"];
  graph["D"] = [];
  delete graph.A;
  graph.A = [];
  console.log(
    graph,
    graph.length,
    Object.entries(graph).sort(([, a], [, b]) => b.length - a.length),
  );
  const words: Record<string, number> = {};
  for (const w of ["length", "name", "size", "push"]) words[w] = (words[w] ?? 0) + 1;
  console.log(words, words.length, words.name);
  const e: Record<string, number> = {};
  e.x++;
  e.y += 1;
  console.log(e);
}

{
  const w = new WeakMap<object, number>();
  const k = {};
  w.set(k, 1);
  console.log(w.get(k), w, new WeakSet());
  const c: any = { n: 1 };
  c.self = c;
  console.log(
    c,
    [function foo() {}, () => 1, class Z {}],
    -0,
    [-0],
    new Set([new Map([[{}, []]])]),
    "%s",
    1,
  );
  console.log("%s is %d%% %o %j %i", "a", 5.5, 1, { a: 1 }, 2.5, "x");
}
