const compose =
  <A, B, C>(f: (b: B) => C, g: (a: A) => B) =>
  (a: A) =>
    f(g(a));
const pipe =
  <T>(...steps: Array<(value: T) => T>) =>
  (value: T) =>
    steps.reduce((v, step) => step(v), value);
const curry =
  <A, B, R>(f: (a: A, b: B) => R) =>
  (a: A) =>
  (b: B) =>
    f(a, b);

function once<T>(make: () => T): () => T {
  let called = false;
  let value: T;
  return () => {
    if (!called) {
      called = true;
      value = make();
    }
    return value;
  };
}

type Bounce<T> = { done: T } | { more: () => Bounce<T> };

function trampoline<T>(bounce: Bounce<T>): T {
  while ("more" in bounce) bounce = bounce.more();
  return bounce.done;
}

const sumTo = (n: number, acc = 0): Bounce<number> =>
  n === 0 ? { done: acc } : { more: () => sumTo(n - 1, acc + n) };

const add = curry((a: number, b: number) => a + b);
const describe = compose((n: number) => `<${n}>`, pipe(add(1), Math.sqrt, add(0.5)));
const config = once(() => {
  console.log("loading");
  return { retries: 3 };
});
config().retries++;
console.log(describe(15), config(), trampoline(sumTo(100000)));
console.log(compose, [add, () => 1], typeof config);
