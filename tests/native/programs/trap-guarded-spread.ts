// A spread of a tested constant keeps its layout, but only where the test really protects it.
type Item = { a: number; b: string } | null | undefined;

const copies: ((item: Item) => unknown)[] = [
  (item) => (item ? { ...item, a: 1 } : { ...(item as any), c: 2 }),
  (item) => (item === null ? 0 : { ...item, c: 3 }),
  (item) => (item != null && item.a > 0 ? { ...item } : { b: "none", ...item }),
  (item) => (item?.a === 7 || !item ? { ...item, d: 4 } : { ...item, e: 5 }),
  (item) => {
    const early = hoisted();
    if (item === undefined || item === null) return early;
    function hoisted() {
      return { ...item, f: 6 };
    }
    return { ...item, early };
  },
  (item) => {
    if (!item) item = null;
    return { ...item, 2: "two", 1: "one" };
  },
];
for (const item of [{ a: 7, b: "x" }, null, undefined])
  console.log(copies.map((copy) => copy(item)));
export {};
