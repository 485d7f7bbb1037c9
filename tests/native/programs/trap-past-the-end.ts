const values = [10, 20, 30];
console.log(values[3], values[-1], values[1.5], values[3] ?? "none", values[3] === undefined);
console.log(
  values[3] + 1,
  values[3] > 0,
  values[3] <= 0,
  values[3] | 0,
  `${values[3]}`,
  Math.max(values[3], 1),
);

function third(list: number[]): number {
  return list[2];
}
const holder = { value: third([1]) };
const copied = [third([]), third(values)];
console.log(holder, copied, JSON.stringify(copied), JSON.stringify(holder), typeof holder.value);

const [a, b = 5, c] = [1] as number[];
console.log(a, b, c, "abc"[5], "abc".charAt(5) === "", ([] as boolean[])[0], new Int8Array(2)[2]);

const sparse: string[] = [];
sparse[2] = "x";
sparse[5] = "y";
console.log(
  sparse,
  sparse.length,
  sparse.join("-"),
  sparse.map((s) => s + s),
  [...sparse],
  1 in sparse,
);
let visits = 0;
sparse.forEach(() => visits++);
values.length = 5;
console.log(visits, values, values.indexOf(undefined!), new Array(3));
const scores: Record<string, number> = {};
scores.missing++;
console.log(scores, scores.other);
