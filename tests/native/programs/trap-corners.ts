// Uses before declarations, odd arguments to the library, and what functions show of themselves.
function t(name: string, f: () => unknown) {
  try {
    console.log(name, f());
  } catch (e: any) {
    console.log(name, "throws", e.name);
  }
}
t("tdz", () => early());
let n = 1;
function early() {
  return n;
}
t("tdz2", () => {
  const r = f();
  let k = true;
  function f() {
    return k;
  }
  return r;
});
t("tdz3", () => {
  f();
  let k = 1;
  function f() {
    k = 2;
  }
  return k;
});
t("tdz class", () => new Late().x);
class Late {
  x = 1;
}
t("class after", () => [new Late().x, early()]);
t("static early", () => {
  class S {
    static a = (S as any).b;
    static b = 2;
  }
  return S.a;
});
t("map entries", () => new Map([1] as any));
t("includes regexp", () => "abc".includes(/a/ as any));
t("clone holes", () => structuredClone([1, , 3]));
t("empty name", () => {
  const e = new Error("m");
  e.name = "";
  return String(e);
});
t("lastIndexOf", () => [1, 2, 1].lastIndexOf(1, undefined as any));
t("toSpliced", () => [[1, 2].toSpliced(0, undefined), ([1, 2] as any).toSpliced()]);
t("sort bad", () => [2, 1].sort(1 as any));
t("array length", () => {
  const a = [1];
  a.length = 1.5;
  return a;
});
t("array length str", () => {
  const a = [1, 2];
  a.length = "1" as any;
  return a;
});
t("getter spread", () => {
  class A {
    get x() {
      return 1;
    }
    y = 2;
  }
  return { ...new A() };
});
t("setter in literal", () => {
  const o = {
    _v: 1,
    set v(x: number) {
      this._v = x * 2;
    },
    get v() {
      return this._v;
    },
  };
  o.v = 2;
  o.v++;
  return o.v;
});
t("fn in", () => ["length" in [], 0 in [1], "x" in new Map(), "size" in new Map()]);
t("values while deleting", () => Object.entries({ b: 1, 2: 1, 1: 1, "-1": 0 }));
t("string iterator", () => [...("a😀" as string)].reverse().join(""));
t("json", () =>
  JSON.stringify({ a: new Map(), b: [undefined, () => 1], c: NaN, d: new Date(NaN), e: -0 }, [
    "a",
    "b",
    "a",
    "d",
  ]),
);
t("json hook", () => JSON.parse('{"a":[1,2]}', (k, v) => (v === 1 ? undefined : v)));
t("label", () => {
  let s = "";
  a: for (const i of [1, 2]) {
    try {
      continue a;
    } finally {
      s += i;
    }
  }
  return s;
});
t("instanceof", () => [
  [] instanceof Object,
  (() => 1) instanceof Function,
  new RangeError("") instanceof Error,
]);
t("method name", () => {
  class A {
    m() {}
    static s() {}
    #p() {}
    q = () => 1;
    n() {
      return this.#p.name;
    }
  }
  return [new A().m.name, A.s.name, A.name, A.length, new A().q.name, new A().n()];
});
t("call class", () => {
  class A {}
  return (A as any)();
});
t("typed", () => {
  const a = new Uint8Array(2);
  a[5] = 1;
  a[-1] = 1;
  a[1.5] = 1;
  (a as any)["1"] = 7;
  return [a, Object.keys(a)];
});
t("typed set", () => new Uint8Array(2).set([1, 2, 3]));
t("fromEntries", () =>
  Object.fromEntries([
    ["__proto", 1],
    [1, 2],
  ]),
);
t("assign null", () => Object.assign(null as any, {}));
t("rest symbol", () => {
  const s = Symbol("s");
  const { a, ...r } = { a: 1, [s]: 2 } as any;
  return r;
});
t("rest getter order", () => {
  const { a = 1, ["b" + ""]: b, ...r } = { b: 2, c: 3 } as any;
  return [a, b, r];
});
t("number", () => [
  (25).toString(2.9),
  (1e21).toFixed(2),
  (0.5).toFixed(0),
  Number("0b11"),
  Number("1_0"),
  parseInt("  -0x1f"),
  (-1.5) ** 2,
  1 ** Infinity,
]);
t("compare", () => [
  [2] > ([10] as any),
  null! >= 0,
  "a" < (1 as any),
  new Date(1) < new Date(2),
  ([] as any) + {},
]);
t("from length", () => Array.from({ length: -1 }));
t("from undefined", () => Array.from(undefined as any));
t("flat", () => [[1, [2, [3]]].flat(Infinity), [1, [2]].flat(0), [1, [2]].flat(null as any)]);
t("concat holes", () => [1].concat([, 2] as any));
t("set iter", () => {
  const s = new Set([1]);
  const it = s.values();
  it.next();
  it.next();
  s.add(2);
  return [it.next(), String(it), `${[1].keys()}`];
});
t("weak tag", () => [
  String(new WeakMap()),
  Object.prototype.toString.call(new Uint8Array(1)),
  Object.prototype.toString.call(() => 1),
]);
t("super prop", () => {
  class A {
    static k = 1;
    static f() {
      return this.k;
    }
  }
  class B extends A {
    static k = 2;
  }
  return [B.f(), A.f()];
});
t("delete length", () => delete ([1] as any).length);
t("delete method", () => {
  class A {
    m() {
      return 1;
    }
  }
  const a: any = new A();
  return [delete a.m, a.m()];
});
t("replace", () => [
  "aXb".replace("X", "$`$'$$$&$1"),
  "abc".replaceAll("", "-"),
  "a-b".split("-", -1),
  "abc".substr(-2, 1),
  "x".padStart(4, ""),
]);
t("async fn", () => [
  typeof (function* () {})()[Symbol.iterator],
  async function f() {},
  function* g() {},
]);
export {};
