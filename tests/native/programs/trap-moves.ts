class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null) {
    this.val = val === undefined ? 0 : val;
    this.next = next === undefined ? null : next;
  }
}
const from = (a: number[]) => a.reduceRight<ListNode | null>((n, v) => new ListNode(v, n), null);
const show = (l: ListNode | null): string => (l ? `${l.val}>${show(l.next)}` : "");
function merge(a: ListNode | null, b: ListNode | null) {
  const d = new ListNode();
  let t = d;
  while (a && b) {
    if (a.val < b.val) {
      t.next = a;
      a = a.next;
    } else {
      t.next = b;
      b = b.next;
    }
    t = t.next;
  }
  t.next = a ?? b;
  return d.next;
}
function sort(h: ListNode | null): ListNode | null {
  if (!h?.next) return h;
  let s = h,
    f: ListNode | null = h.next;
  while (f?.next) {
    s = s.next!;
    f = f.next.next;
  }
  const r = s.next;
  s.next = null;
  return merge(sort(h), sort(r));
}
function rev(h: ListNode | null) {
  let p: ListNode | null = null;
  while (h) [h.next, p, h] = [p, h, h.next];
  return p;
}
let best: ListNode | null = null;
for (let i = 0; i < 4; i++) {
  best = merge(best, sort(from([9 - i, i, 5])));
}
console.log(show(best), show(rev(best)));
function paths(n: number) {
  let level: string[][] = [[]];
  for (let i = 0; i < n; i++) level = level.flatMap((p) => [p, [...p, "x" + i]]);
  return level;
}
console.log(paths(3));
function bfs() {
  type S = { n: number; prev?: S; op: string };
  let frontier: S[] = [{ n: 1, op: "" }];
  for (;;) {
    const next: S[] = [];
    for (const s of frontier) {
      if (s.n === 22) return s;
      next.push({ n: s.n * 2, prev: s, op: `*2@${s.n}` }, { n: s.n + 3, prev: s, op: `+3@${s.n}` });
    }
    frontier = next;
  }
}
console.log(JSON.stringify(bfs()));
function rows() {
  let prev = [1],
    cur: number[] = [];
  const keep: number[][] = [];
  for (let i = 0; i < 6; i++) {
    cur = [1];
    for (let j = 1; j < prev.length; j++) cur[j] = prev[j - 1] + prev[j];
    cur.push(1);
    if (i % 3 === 0) keep.push(prev);
    [prev, cur] = [cur, prev];
  }
  return [keep, prev, cur];
}
console.log(rows());
function moves() {
  let a = [1];
  const hist = [a];
  for (let i = 0; i < 3; i++) {
    a = [...a, i];
    if (i === 1) hist.push(a);
  }
  let b = [0];
  const f = () => b;
  for (const x of b) b = [...b, x + 1];
  let c = [1];
  c = [...c, c.length, ...c];
  let d = [1];
  try {
    d = [...d, 2, JSON.parse("{")];
  } catch {}
  function g(p: number[]) {
    p = [...p, 9];
    return p;
  }
  const e = [1];
  return [hist, a, f(), c, d, g(e), e];
}
console.log(JSON.stringify(moves()));
