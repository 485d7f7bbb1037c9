import { setTimeout as sleep } from "node:timers/promises";

const order: string[] = [];
const note = (text: string) => () => void order.push(text);
async function twice(n: number) {
  order.push(`twice ${n}`);
  await null;
  if (n > 2) throw new RangeError(`too big: ${n}`);
  return n * 2;
}
async function nested() {
  return twice(1);
}
nested().then(note("nested"));
Promise.resolve().then(note("1")).then(note("2")).then(note("3")).then(note("4")).then(note("5"));
twice(3).finally(note("finally")).catch(note("caught"));
Promise.resolve({ then: (resolve: (n: number) => void) => resolve(1) }).then(note("thenable"));
queueMicrotask(note("microtask"));
clearTimeout(setTimeout(note("never"), 1));
await new Promise<void>((resolve) =>
  setTimeout(() => {
    Promise.resolve().then(note("job"));
    process.nextTick(note("tick"));
    setImmediate(resolve);
  }, 2),
);
console.log(order.join(", "));

console.log(
  await Promise.all([twice(1), 7, sleep(3, "slept")]),
  await Promise.race([sleep(300, "slow"), twice(2)]),
);
console.log((await Promise.allSettled([twice(2), twice(5)])).map((outcome) => outcome.status));
console.log(await Promise.any([twice(4), twice(5)]).catch((error) => error.errors.length));
console.log(Promise.resolve([1]), new Promise(() => {}));

async function* pages(count: number) {
  try {
    for (let page = 0; page < count; page++) yield { page, size: await twice(page) };
  } finally {
    await null;
    console.log("pages closed");
  }
}
async function* all() {
  yield* pages(2);
  yield* [Promise.resolve({ page: 9, size: 9 })];
}
for await (const entry of all()) console.log(entry);
for await (const { page } of pages(3)) if (page === 1) break;
try {
  for await (const entry of pages(9)) order.push(`${entry.size}`);
} catch (error) {
  console.log(await Promise.resolve((error as Error).message));
}
let ticks = 0;
const interval = setInterval(() => {
  if (++ticks === 3) clearInterval(interval);
  console.log("interval", ticks);
}, 1);
