const secret = Symbol("secret");
const box: any = { plain: 1, [secret]: 2 };
console.log(
  box,
  box[secret],
  Object.keys({ ...box }),
  { ...box }[secret],
  typeof secret,
  typeof secret === "object",
);
console.log(
  Symbol.for("a") === Symbol.for("a"),
  String(secret),
  JSON.stringify({ secret }),
  secret in box,
);

let stored = 5;
Object.defineProperty(box, "fixed", { value: 3 });
Object.defineProperty(box, "draft", { value: 4, writable: true });
const live: any = Object.defineProperties(
  {},
  { twice: { enumerable: true, get: () => 2 * stored, set: (n: number) => (stored = n) } },
);
box.draft++;
live.twice = 7;
try {
  box.fixed = 0;
} catch (error) {
  console.log((error as Error).message);
}
console.log(
  box.fixed,
  box["draft"],
  Object.keys(box),
  live,
  Object.values(live),
  JSON.stringify(live),
);

class Money {
  [Symbol.toPrimitive](hint: string) {
    return hint === "string" ? "$2" : 2;
  }
}
const Bytes = [Uint8Array][0];
console.log(`${new Money()}`, +new Money(), new Bytes(2));
export {};
