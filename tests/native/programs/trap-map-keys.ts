const numeric = new Map<number, string>([
  [NaN, "nan"],
  [-0, "zero"],
  [1, "one"],
  [2 ** 53, "big"],
]);
numeric.set(0.5 + 0.5, "uno");
console.log(numeric, numeric.get(0 / 0), numeric.get(0), numeric.has(2 ** 53 + 1));

const mixed = new Set<number | string | boolean | null | undefined>([
  1,
  "1",
  true,
  null,
  undefined,
  1,
  "" + 1,
]);
console.log(mixed, mixed.delete("1"), mixed.delete("1"), mixed.size);

const origin = { x: 0 },
  twin = { x: 0 };
const labels = new Map([[origin, "origin"]]);
origin.x = 5;
console.log(labels.get(origin), labels.get(twin), labels);

const wide = "é€".slice(0, 1);
console.log(new Set(["é", wide, "e\u0301"]).size, wide === "é");

const churn = new Map<string, number[]>();
for (let i = 0; i < 5000; i++) {
  churn.set(`key${i}`, [i]);
  churn.delete(`key${i - 3}`);
}
console.log(churn, [NaN].includes(NaN), [NaN].indexOf(NaN));
