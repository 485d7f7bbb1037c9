{
  const o: Record<string, number> = { a: 1 };
  console.log(
    Object.prototype.hasOwnProperty.call(o, "a"),
    Object.prototype.hasOwnProperty.call(o, "b"),
    o.hasOwnProperty("a"),
  );
  const has = Object.prototype.hasOwnProperty;
  console.log(has.call(o, "a"));
  console.log(
    Object.prototype.toString.call([]),
    Object.prototype.toString.call(null),
    Object.prototype.toString.call(o),
    Object.prototype.toString.call("a"),
  );
  function f(...xs: number[]) {
    return Array.prototype.slice.call(xs, 1);
  }
  console.log(f(1, 2, 3));
  const xs = [1];
  Array.prototype.push.apply(xs, [2, 3]);
  console.log(xs, Math.max.apply(null, xs), String.fromCharCode.apply(null, [72, 105]));
}

{
  const o = {
    k: 2,
    run(xs: number[]) {
      return xs.map(function (this: { k: number }, x) {
        return x * this.k;
      }, this);
    },
  };
  console.log(o.run([1, 2]));
  class B {
    n = 1;
    constructor() {
      this.inc = this.inc.bind(this);
    }
    inc() {
      return ++this.n;
    }
  }
  const b = new B();
  const f = b.inc;
  f();
  console.log(f(), b.n);
}

{
  function add(a: number, b: number) {
    return a + b;
  }
  function curry(fn: (...a: any[]) => any): any {
    return function c(...args: any[]): any {
      return args.length >= fn.length ? fn(...args) : (...m: any[]) => c(...args, ...m);
    };
  }
  console.log(curry(add)(1)(2), add.name, add.length);
}

{
  console.log(typeof window, typeof process);
}

{
  function tag(parts: TemplateStringsArray, ...v: number[]) {
    return parts.join("|") + v.join(",");
  }
  console.log(tag`a${1}b${2}c`);
}
