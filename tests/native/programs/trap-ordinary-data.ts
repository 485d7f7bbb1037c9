// No input stops a program, and what Node throws can be caught.
function attempt(action: () => unknown) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}
const counts: Record<string, number> = {};
for (const word of "constructor valueOf __proto__ word word".split(" "))
  counts[word] = (counts[word] ?? 0) + 1;
console.log(
  counts,
  ["toString", "other"].map((word) => word.slice(0) in {}),
);

const line: number[] = [];
for (const at of [-1, 0, 0.5, 2, NaN, 2 ** 32]) line[at] = at * 2;
console.log(line, line[-1], line[line.length / 6], Object.keys(line));

const texts = [
  "bad input 1x",
  "2024/01/05",
  "Thu, 01 Jan 1970 00:00:00 GMT",
  "March 7, 99 10:05 PM EST",
  "7 Mar 2024 1:02:03.5 +0530 (India)",
  "2020-01-01T24:30:00Z",
  "2024-03-09T14:30:00+0100",
  "2024-03-09 14:30Z",
  "+012024-02",
  "13/13/2020",
  "",
  "2024-1-5 UTC",
  "day 5 GMT",
];
process.env.TZ = "America/New_York";
console.log(texts.map((text) => Date.parse(text)));
console.log(`${new Date(1e12)}`, new Date(0).toTimeString(), new Date(undefined as any).getTime());

class Box {
  #content = 1;
  get size() {
    return 1;
  }
  static open(box: any) {
    return box.#content;
  }
}
attempt(() => ((new Box() as any).size = 2));
attempt(() => Box.open({}));
attempt(() => (JSON.parse("5").x = 1));
attempt(() => new WeakSet().add(1 as any));
attempt(() => [
  ([7] as any) == 7,
  Math.max([3] as any, 2),
  "a".repeat([2] as any),
  (255.5).toString(3),
]);
attempt(() => [
  Array.prototype.map.call("ab", (letter) => letter + "!"),
  [].slice.call({ length: 2, 1: "x" }),
]);
const down = (n: number): number => down(n + 1) + 1;
attempt(() => down(0));

const shrinking: Record<string, number> = { a: 1, b: 2, c: 3 };
for (const key in shrinking) {
  console.log(key);
  delete shrinking["b"];
}
export {};
