class Empty {}
class Point {
  constructor(
    public x: number,
    public y: number,
  ) {}
}

console.log([], {}, new Empty(), new Map(), new Set(), [[]], [{}], new Uint8Array(0));
console.log({ a: { b: { c: { d: 1 } } }, list: [[[[1]]]], point: [[new Point(1, 2)]] });
console.log({ "needs-quotes": 1, valid_name: 2, 3: "three", "": null, $: undefined });
console.log(
  Array.from({ length: 7 }, (_, i) => i),
  Array.from({ length: 30 }, (_, i) => i * i * i),
);
console.log(Array.from({ length: 105 }, (_, i) => i % 2 === 0));
console.log("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda".split(" "));
console.log({
  description: "a fairly long string that pushes the object past the line",
  count: 12345,
});
console.log(new Map([[new Point(0, 0), new Set(["a"])]]), [new Point(1.5, -0), null]);
console.log("%s is %d%% done: %j %i", "build", 99.5, { ok: true }, 7.9, "extra", [1]);
console.log("100%", "%s");

interface Ring {
  id: number;
  next?: Ring;
  all?: Ring[];
}
const ring: Ring = { id: 1 };
ring.next = { id: 2, next: ring };
ring.all = [ring];
console.log(ring);
console.log({
  text: "first line of a long text that goes on and on and on\nsecond line of the long text, which is long too",
});
