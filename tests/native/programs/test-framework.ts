let passed = 0;
const failures: string[] = [];
function expect<T>(actual: T) {
  const check = (ok: boolean, m: string) => {
    if (!ok) throw new Error(m);
  };
  return {
    toBe(e: T) {
      check(Object.is(actual, e), `${actual} != ${e}`);
    },
    toEqual: (e: unknown) => check(JSON.stringify(actual) === JSON.stringify(e), "differs"),
    toThrow(m?: string) {
      try {
        (actual as any)();
      } catch (e: any) {
        return check(!m || e.message.includes(m), "other");
      }
      check(false, "no throw");
    },
    toHaveLength(n: number) {
      check((actual as any).length === n, "len");
    },
    get not() {
      return { toBe: (e: T) => check(actual !== e, "same") };
    },
  };
}
function it(name: string, fn: () => void) {
  try {
    fn();
    passed++;
  } catch (e) {
    failures.push(`${name}: ${(e as Error).message}`);
  }
}
const each =
  <A extends unknown[]>(rows: A[]) =>
  (name: string, fn: (...a: A) => void) =>
    rows.forEach((r, i) => it(name + i, () => fn(...r)));
it("a", () => {
  expect(1 + 1).toBe(2);
  expect([1, { a: "x" }]).toEqual([1, { a: "x" }]);
  expect("abc").toHaveLength(3);
  expect(new Map().size).not.toBe(1);
});
it("b", () =>
  expect(() => {
    throw new RangeError("bad " + passed);
  }).toThrow("bad"));
it("c", () => expect("a").toBe("b"));
it("d", () => expect(null).toHaveLength(1));
each<[number, string, boolean]>([
  [1, "1", true],
  [2, "x", true],
])("row", (n, s, b) => expect(String(n) === s).toBe(b));
console.log(passed, failures);
