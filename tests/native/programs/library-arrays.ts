const base = [5, 1, 4, 1, 3];
console.log(
  base.slice(-2),
  base.slice(3, 1),
  base.indexOf(1, 2),
  base.lastIndexOf(1),
  base.includes(5, 1),
  base.at(-9),
);
console.log(
  base.findLast((n) => n > 3),
  base.findLastIndex((n) => n > 9),
  base.with(0, 0),
  Array.of(7),
  [...base.entries()][1],
);
console.log(
  [[1, [2]], [[3, [4]]]].flat(2),
  base.concat(6, [7, 8]),
  base.join(""),
  String([]),
  [null, undefined, 1].join(),
);

const work = base.slice();
console.log(work.splice(1, 2, 9, 9, 9), work.splice(-1), work.unshift(-2, -1), work.push(), work);
console.log(work.fill(0, -2), work.copyWithin(0, 2, 4));

const chunk = <T>(items: T[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
const unique = <T>(items: T[]) => items.filter((item, i, all) => all.indexOf(item) === i);

function partition<T>(items: T[], test: (item: T) => boolean) {
  return items.reduce<[T[], T[]]>(
    ([yes, no], item) => (test(item) ? [[...yes, item], no] : [yes, [...no, item]]),
    [[], []],
  );
}

console.log(
  chunk([..."abcde"], 2),
  unique(base),
  partition(base, (n) => n > 2),
);
console.log(
  [].every(() => false),
  ([] as string[]).pop(),
  Array.isArray(base),
  Array.isArray("no"),
);
