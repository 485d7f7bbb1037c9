{
  class M {
    constructor(public v: number) {}
    valueOf() {
      return this.v;
    }
    toString() {
      return `M(${this.v})`;
    }
  }
  const a = new M(2),
    b = new M(3);
  console.log(+a, `${a}`, a + "", (a as any) * (b as any), a < b, -a, [a, b].join(), String(a));
  const d1 = new Date(2020, 0, 1),
    d2 = new Date(2020, 0, 3);
  console.log((+d2 - +d1) / 864e5, d1 < d2, (d2 as any) - (d1 as any));
}

{
  const v: any[] = [0, "", "0", null, undefined, false, "a", NaN];
  console.log(v.map((a) => v.map((b) => +(a == b)).join("")).join("\n"));
  console.log(
    v.map((a) => [a + 1, a * 2, -a, !a, a | 0, a > 0, Number(a), isNaN(a)].join()).join("\n"),
  );
}

{
  class Money {
    constructor(
      private cents: number,
      public unit: string,
    ) {}
    toJSON() {
      return `${this.cents / 100} ${this.unit}`;
    }
  }
  class Tree {
    kids: Tree[] = [];
    constructor(public v: number) {}
    toJSON(): object {
      return { v: this.v, n: this.kids.length, kids: this.kids };
    }
  }
  const t = new Tree(1);
  t.kids.push(new Tree(2));
  console.log(
    JSON.stringify({ price: new Money(250, "EUR"), list: [new Money(1, "USD")], t }, null, 1),
  );
  console.log(JSON.stringify({ a: { toJSON: (key: string) => key + "!" }, d: new Date(0) }));
  console.log(
    JSON.stringify(new Money(5, "x"), (k, v) => (typeof v === "string" ? v.toUpperCase() : v)),
  );
}
