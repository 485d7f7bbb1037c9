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

class Money {
  [Symbol.toPrimitive](hint: string) {
    return hint === "string" ? "$2" : 2;
  }
}
const Bytes = [Uint8Array][0];
console.log(`${new Money()}`, +new Money(), new Bytes(2));
export {};
