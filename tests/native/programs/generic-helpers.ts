function memoize<A extends unknown[], R>(fn: (...args: A) => R): (...args: A) => R {
  const cache = new Map<string, R>();
  return function (this: unknown, ...args: A): R {
    const key = JSON.stringify(args);
    if (!cache.has(key)) cache.set(key, fn.apply(this, args));
    return cache.get(key)!;
  };
}
const fib: (n: number) => number = memoize((n: number) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));
const paths = memoize((r: number, c: number): string[] =>
  r === 0 && c === 0
    ? [""]
    : [
        ...(r ? paths(r - 1, c).map((p) => p + "D") : []),
        ...(c ? paths(r, c - 1).map((p) => p + "R") : []),
      ],
);
const pipe =
  (...fns: Array<(x: any) => any>) =>
  (x: any) =>
    fns.reduce((v, f) => f(v), x);
console.log(
  fib(80),
  paths(2, 2),
  pipe(
    (s: string) => s.split(" "),
    (w: string[]) => w.map((x) => x.length),
    (n: number[]) => ({ total: n.reduce((a, b) => a + b) }),
  )("a bb ccc"),
);
function groupBy<T, K extends string | number>(xs: T[], key: (x: T) => K) {
  return xs.reduce(
    (acc, x) => {
      (acc[key(x)] ||= []).push(x);
      return acc;
    },
    {} as Record<K, T[]>,
  );
}
const pick = <T extends object, K extends keyof T>(o: T, ...ks: K[]) =>
  ks.reduce((a, k) => ({ ...a, [k]: o[k] }), {} as Pick<T, K>);
class Person {
  constructor(
    public name: string,
    public age: number,
  ) {}
  greet() {
    return "hi " + this.name;
  }
  get adult() {
    return this.age > 17;
  }
}
const people = [new Person("b", 30), new Person("a", 12), new Person("c", 30)];
const by =
  <T>(k: keyof T) =>
  (a: T, b: T) =>
    a[k] < b[k] ? -1 : a[k] > b[k] ? 1 : 0;
console.log(
  groupBy(people, (p) => p.age),
  pick(people[0], "age", "adult"),
  [...people].sort(by("name")).map((p) => p.name),
);
for (const k of Object.keys(people[0]) as (keyof Person)[])
  console.log(`${k}=${people[0][k]}`.padEnd(10, "."), String(people[0][k]).length);
