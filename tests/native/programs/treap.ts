interface Treap {
  value: string;
  priority: number;
  size: number;
  left: Maybe<Treap>;
  right: Maybe<Treap>;
}
type Maybe<T> = T | null;

const next = (() => {
  let x = 2463534242;
  return () => {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    return x >>> 0;
  };
})();

const size = (t: Maybe<Treap>) => (t ? t.size : 0);
const make = (t: Treap, left: Maybe<Treap>, right: Maybe<Treap>): Treap => ({
  ...t,
  left,
  right,
  size: size(left) + size(right) + 1,
});

function split(t: Maybe<Treap>, count: number): [Maybe<Treap>, Maybe<Treap>] {
  if (!t) return [null, null];
  if (count <= size(t.left)) {
    const [a, b] = split(t.left, count);
    return [a, make(t, b, t.right)];
  }
  const [a, b] = split(t.right, count - size(t.left) - 1);
  return [make(t, t.left, a), b];
}

function merge(a: Maybe<Treap>, b: Maybe<Treap>): Maybe<Treap> {
  if (!a || !b) return a || b;
  return a.priority > b.priority
    ? make(a, a.left, merge(a.right, b))
    : make(b, merge(a, b.left), b.right);
}

const text = (t: Maybe<Treap>): string =>
  t === null ? "" : text(t.left) + t.value + text(t.right);

let rope: Maybe<Treap> = null;
for (const value of "persistent structures")
  rope = merge(rope, { value, priority: next(), size: 1, left: null, right: null });
const versions = [rope];
for (const cut of [3, 11, 7]) {
  const [front, back] = split(versions[versions.length - 1], cut);
  versions.push(merge(back, front));
}
console.log(versions.map(text));
