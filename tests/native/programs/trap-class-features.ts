function outer() {
  const log: string[] = [];
  class Node {
    static count = 0;
    constructor(public v: number) {
      Node.count++;
      log.push("made " + v);
    }
  }
  new Node(1);
  new Node(2);
  console.log(log, Node.count);
}
outer();
function main() {
  const LIMIT = 3;
  function helper(n: number) {
    return n * 2;
  }
  class Q {
    items: number[] = [];
    add(n: number) {
      if (this.items.length < LIMIT) this.items.push(helper(n));
    }
  }
  const q = new Q();
  for (let i = 0; i < 5; i++) q.add(i);
  console.log(q);
}
main();
class Reg {
  private static inst?: Reg;
  static readonly all = new Map<string, Reg>();
  static #n = 0;
  static {
    Reg.#n = 10;
  }
  static get() {
    return (this.inst ??= new Reg());
  }
  static next() {
    return ++Reg.#n;
  }
  static create<T extends Reg>(this: new () => T) {
    return new this();
  }
}
class Sub extends Reg {
  static id = Sub.next();
}
console.log(Reg.get() === Reg.get(), Sub.id, Sub.create(), Sub.name);
class Base {
  static count = 0;
  static inc() {
    this.count++;
  }
}
class Derived extends Base {}
Base.inc();
console.log(Base.count, Derived.count);
{
  class A {
    protected _v = 0;
    get v() {
      return this._v;
    }
    set v(n: number) {
      this._v = n;
    }
    toString() {
      return "A";
    }
  }
  class B extends A {
    get v() {
      return super.v * 2;
    }
    set v(n: number) {
      super.v = n + 1;
    }
    toString() {
      return super.toString() + "B";
    }
  }
  class C {
    toString() {
      return "C" + super.toString();
    }
  }
  const b = new B();
  b.v = 1;
  console.log(b.v, `${b}`, `${new C()}`);
}

{
  class AppError extends Error {
    constructor(
      message: string,
      public readonly code: number,
      options?: { cause?: unknown },
    ) {
      super(message, options);
      this.name = new.target.name;
      Object.setPrototypeOf(this, new.target.prototype);
    }
  }
  class NotFound extends AppError {
    constructor(what: string) {
      super(`${what} not found`, 404);
    }
  }
  class Other extends Error {
    name = "Other";
  }
  class Third extends Error {
    constructor(m: string) {
      super(m);
      this.name = this.constructor.name;
      if (Error.captureStackTrace) Error.captureStackTrace(this, Third);
    }
  }
  for (const e of [
    new NotFound("x"),
    new Other("y"),
    new Third("z"),
    new AppError("w", 1, { cause: "c" }),
  ])
    console.log(
      e.name,
      e.message,
      String(e),
      e instanceof AppError,
      e.cause,
      Object.keys(e),
      JSON.stringify(e),
    );
  try {
    (null as any).x;
  } catch (e: any) {
    console.log(e.message, e.constructor.name, e.constructor === TypeError);
  }
}

{
  class Counter<K> extends Map<K, number> {
    inc(k: K) {
      this.set(k, (this.get(k) ?? 0) + 1);
      return this;
    }
  }
  class DefaultMap<K, V> extends Map<K, V> {
    constructor(private make: () => V) {
      super();
    }
    get(k: K): V {
      if (!this.has(k)) this.set(k, this.make());
      return super.get(k)!;
    }
  }
  const c = new Counter<string>().inc("a").inc("a");
  console.log(c, [...c]);
  const d = new DefaultMap<string, number[]>(() => []);
  d.get("x").push(1);
  console.log(d.get("x"), d.size);
}
