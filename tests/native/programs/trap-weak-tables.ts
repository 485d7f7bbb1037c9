// An entry lasts as long as its key, even if only another entry's value keeps that.
const next = new WeakMap<object, { key: object; text: string }>();
const marked = new WeakSet<object>();
const first = {};
const keys = Array.from({ length: 40 }, (_, n) => (n === 0 ? first : { n }));
for (let n = keys.length - 1; n > 0; n--)
  next.set(keys[n - 1], { key: keys[n], text: `link ${n}` });
keys.length = 0;

const recent: object[] = [];
for (let n = 0; n < 3000; n++) {
  const key = n % 100 === 0 ? new Array(1022).fill(n) : { n };
  const own = new WeakMap([[key, `own ${n}`]]);
  next.set(key, { key, text: own.get(key)! });
  if (n % 2 === 0) marked.add(key);
  recent[n % 3] = key;
}

let last = "";
for (let link = next.get(first); link; link = next.get(link.key)) last = link.text;
console.log(
  last,
  recent.map((key) => [next.get(key)!.text, marked.has(key)]),
  marked.has({}),
);
export {};
