// What the compiler and the runtime take shortcuts for, each with the cases that must leave the shortcut.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
}

// Variables that a hoisted function reads before and after their declarations.
console.log(attempt(first), attempt(viaSecond), typeof hoistedVar);
const limit = 3;
var hoistedVar = 4;
function first() {
  return limit;
}
function viaSecond() {
  return first() + hoistedVar;
}
console.log(first(), viaSecond());
function inSwitch(which) {
  switch (which) {
    case 0:
      const zero = 0;
      return zero;
    default:
      return attempt(() => zero);
  }
}
console.log(inSwitch(0), inSwitch(1));

// Small functions are put in place of their calls.
const order = [];
const noted = (value) => (order.push(value), value);
const second = (a, b) => b - a;
const rotate = (word, shift) => (word << (32 - shift)) | (word >>> shift);
const kindOf = (node) => node && node.kind;
const unused = (a) => a === undefined;
console.log(second(noted(1), noted(5), noted(9)), order, unused(), second("7", "9"), second(1n, 4n));
console.log(
  kindOf(null),
  kindOf({ kind: 2 }),
  kindOf("text"),
  attempt(() => tooEarly(1)),
);
const tooEarly = (a) => a + 1;

// Bits of whole numbers, and of everything else.
const mix = (x, y) => (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3) ^ ((x + y) & ~y)) | 0;
let conversions = 0;
const counted = { valueOf: () => ++conversions };
for (const x of [
  1,
  -1,
  -0,
  0.5,
  2 ** 32 + 5,
  2 ** 53,
  -(2 ** 63),
  NaN,
  Infinity,
  "12",
  null,
  undefined,
  counted,
])
  console.log(mix(x, 3), mix(5, x));
console.log(
  conversions,
  attempt(() => mix(1n, 2)),
);

// Counters pass the range of 32 bits.
function countPast() {
  const seen = [];
  for (let i = 2147483646; i < 2147483650; i++) seen.push(i, i | 0, i >>> 0);
  for (let i = 1; i > -2; i--) seen.push(1 / i, [7, 8][i]);
  return seen.join();
}
console.log(countPast());

// An object with a table of its own that is read often, and then changes.
const wide = {};
for (let i = 0; i < 200; i++) wide[`key${i}`] = i;
const heir = Object.create(wide);
const readOften = (object) => {
  let last;
  for (let i = 0; i < 100; i++) last = [object.key7, object.missing];
  return last;
};
for (const change of [
  () => {},
  () => (wide.key7 = "changed"),
  () => (wide.missing = "added"),
  () => delete wide.key7,
  () => Object.defineProperty(wide, "key7", { get: () => "getter", configurable: true }),
  () => delete wide.missing,
  () => Object.setPrototypeOf(wide, { missing: "inherited" }),
]) {
  change();
  console.log(readOften(wide), readOften(heir));
}

// `this` may be any value.
function sizeOfThis() {
  return [this.size, attempt(() => (this.size = 1))];
}
for (const receiver of [{ size: 2 }, { size: 3 }, "text", 5, [], Object.freeze({ size: 4 }), undefined, null])
  console.log(attempt(() => sizeOfThis.call(receiver)));

// A bound function has the name and the length that its target had then.
function three(a, b, c) {
  return [this, a, b, c];
}
const bound = three.bind("self", 1);
const twice = bound.bind(null, 2, 3, 4);
Object.defineProperty(three, "name", { value: "renamed" });
console.log(bound.name, bound.length, twice.name, twice.length, three.bind().name, bound(8, 9), twice(5));

// A pattern starts at any `lastIndex`.
for (const pattern of [/b/, /b/g, /b/y, /$/g])
  console.log(
    [-1, 1, 1.5, 3, 4, "1", NaN, Infinity].map((from) => {
      pattern.lastIndex = from;
      return `${pattern.test("abc")} ${pattern.lastIndex}`;
    }),
  );

// The functions that decide a promise are nameless, and a thenable takes its turns.
new Promise((resolve, reject) => console.log([resolve.name, reject.name, resolve.length, reject.length]));
Promise.resolve({ then: (resolve) => resolve("thenable") }).then(console.log);
new Promise((resolve) => resolve(Promise.resolve("adopted"))).then(console.log);
Promise.resolve()
  .then(() => console.log("first"))
  .then(() => console.log("second"))
  .then(() => console.log("third"));

const view = new DataView(new ArrayBuffer(6), 2);
view.setUint32(0, 0x01020304);
console.log(
  [0, 2, 3, -1, "1", NaN].map((at) => attempt(() => view.getUint16(at, at === 2))),
  [3, -1].map((at) => attempt(() => view.setInt16(at, 1))),
);
