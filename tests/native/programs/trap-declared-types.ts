type Brand<T, B> = T & { __brand: B };
type Id = Brand<number, "id">;
const id = 5 as Id;
const OPS = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
} as const satisfies Record<string, (a: number, b: number) => number>;
type Events = { add: [number, string]; done: [] };
class Em<E extends Record<string, unknown[]>> {
  private h: { [K in keyof E]?: Array<(...a: E[K]) => void> } = {};
  on<K extends keyof E>(k: K, f: (...a: E[K]) => void) {
    (this.h[k] ??= []).push(f);
    return () => {
      this.h[k] = this.h[k]!.filter((g) => g !== f);
    };
  }
  emit<K extends keyof E>(k: K, ...a: E[K]) {
    this.h[k]?.forEach((f) => f(...a));
  }
}
const em = new Em<Events>();
const off = em.on("add", (n, s) => console.log(s.repeat(n)));
em.emit("add", 2, "ab");
off();
em.emit("add", 1, "x");
em.emit("done");
console.log(OPS["+"](id, 1), <number>(<unknown>2));
let state: "a" | "b" = "a";
function flip() {
  state = "b";
}
flip();
console.log((state as string) === "b");
let node: { next: any } | null = null;
for (let i = 0; i < 2; i++) {
  if (node) console.log(node.next);
  node = { next: node };
}
class L<T> {
  head: { v: T; next: L<T>["head"] } | null = null;
  add(v: T): this {
    this.head = { v, next: this.head };
    return this;
  }
  isEmpty(): this is { head: null } {
    return !this.head;
  }
}
console.log(new L<number>().add(1).add(2).head!.v);
function area(s: { kind: "c"; r: number } | { kind: "s"; w: number }): number {
  const { kind } = s;
  if (kind === "c") return s.r;
  const isS = s.kind === "s";
  return isS ? s.w : 0;
}
console.log(area({ kind: "s", w: 2 }));
function never(x: string): never {
  throw new Error(x);
}
function pos(n: number | null): number {
  if (n === null) never("x");
  return n;
}
function loop(): number {
  for (;;) {
    return 1;
  }
}
function sw(k: "a" | "b"): number {
  switch (k) {
    case "a":
      return 1;
    case "b":
      return 2;
  }
}
function ex(n: number): number {
  if (n > 0) return n;
  process.exit(0);
}
const tup = [1, "a"] as const;
const [t0, t1] = tup;
const opt: [number, string?] = [1];
const xs = [];
xs.push(1);
xs.push("a");
let late;
late = 1;
late = "s";
console.log(pos(1), loop(), sw("a"), t0 + t1, opt, xs, late.length, ex(1));
const cb: () => void = () => 5;
const u: unknown = [1];
if (Array.isArray(u)) console.log(u.length);
const mixed = [1, null, 2].filter((x): x is number => x !== null).map((x) => x * 2);
const objs = [{ a: 1 }, { a: 2, b: "x" }];
console.log(mixed, objs[1].b, objs[0].b);
export default function () {}
