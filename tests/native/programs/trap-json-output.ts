class Money {
  constructor(private cents: number) {}
  toJSON() {
    return (this.cents / 100).toFixed(2);
  }
}

const invoice = {
  id: 7,
  note: undefined as string | undefined,
  total: new Money(1999),
  lines: [
    { sku: "a\tb", quantity: 1e21 },
    { sku: "ü", quantity: Infinity },
  ],
  empty: { list: [] as number[], object: {} },
  tags: new Set(["x"]),
  pair: [1, "two", null, undefined] as const,
  print() {
    return this.id;
  },
};

console.log(JSON.stringify(invoice));
console.log(JSON.stringify(invoice, null, 2));
console.log(JSON.stringify(invoice.lines, null, "\t"));
console.log(
  JSON.stringify(undefined),
  JSON.stringify(null),
  JSON.stringify("s"),
  JSON.stringify(new Uint8Array(2)),
);

interface Loop {
  self?: Loop;
}
const loop: Loop = {};
loop.self = loop;
try {
  JSON.stringify(loop);
} catch (e) {
  console.log((e as Error).name);
}
