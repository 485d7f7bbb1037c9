// Captured variables stay on the stack until a closure is made, and properties are found through caches.
function counter(makes) {
  let count = 0;
  const closures = [];
  for (let i = 0; i < 4; i++) {
    const twice = 2 * i;
    count += 10;
    if (makes.includes(i)) closures.push(() => [count++, i, twice].join());
    if (i === 2) i += makes.length > 1 ? 0 : 1;
  }
  count += 100;
  return [closures.map((closure) => closure()), count];
}
console.log(counter([]), counter([2]), counter([0, 3]));

function afterThrow(makes) {
  let text = "a";
  let read;
  try {
    text += "b";
    if (makes) read = () => text;
    text += "c";
    throw new Error();
  } catch {
    text += "d";
  }
  return [text, read?.()];
}
console.log(afterThrow(false), afterThrow(true));

function early() {
  const read = () => later;
  let failure;
  try {
    read();
  } catch (error) {
    failure = error.name;
  }
  const later = 1n;
  return [failure, read()];
}
console.log(early());

const fromHead = [];
for (let i = 0, first = () => i; i < 3; i++) fromHead.push(first, () => i);
console.log(fromHead.map((read) => read()).join());

// A cache ends with the fact that it holds.
class Base {}
const base = new Base();
const key = Symbol.for("key").description;
const look = () => ["key" in base, key in base, base[key], Object.hasOwn(base, key)];
const looks = () => console.log(look(), look());
looks();
Base.prototype.key = 1;
looks();
Object.defineProperty(Base.prototype, "key", { get: () => 2, set() {}, configurable: true });
base[key] = base[key] = 3;
looks();
delete Base.prototype.key;
base[key] = base[key] = 4;
looks();
delete base.key;
looks();

function Point(x) {
  this.x = x;
  this.y = x;
}
const points = [new Point(1), new Point(2)];
Object.defineProperty(Point.prototype, "y", { set: () => console.log("setter") });
console.log(
  points,
  new Point(3),
  Point.prototype instanceof Point,
  Object.create(points[0]) instanceof Point,
);

for (const descriptor of [
  {},
  { value: 1, enumerable: 1 },
  { __proto__: { writable: true, value: 2 } },
  { get: undefined },
])
  console.log(Object.getOwnPropertyDescriptor(Object.defineProperty({}, "made", descriptor), "made"));

// A setter that changes the source of Object.assign, a class that returns another object, and a borrowed rule.
const source = { first: 1, second: 2, third: 3 };
console.log(
  Object.assign(
    {
      set first(_) {
        delete source.second;
        source.third = source.fourth = 4;
      },
    },
    source,
  ),
);
class Other {
  constructor(made) {
    return made;
  }
}
console.log([Other, Other, Base, Point, Other].map((type, i) => new type(i % 2 ? [i] : i)));
console.log(
  base instanceof Base,
  base instanceof { [Symbol.hasInstance]: Function.prototype[Symbol.hasInstance] },
);

// Constants that are strings stand for their text.
const KIND = "identifier";
const MARK = "p";
console.log(
  ["identi", "p", ""].map((start) => [start + "fier" === KIND, KIND === start + "fier", MARK === start]),
);

// A promise that follows another takes as many turns as through `then`.
const turns = [];
class Late extends Promise {}
for (const [name, inner] of Object.entries({
  own: Promise.resolve(1),
  late: Late.resolve(2),
  failed: Promise.reject(3),
}))
  new Promise((resolve) => resolve(inner)).then(
    (value) => turns.push(name, value),
    (reason) => turns.push(name, -reason),
  );
for (let turn = 0; turn < 4; turn++) turns.push(await turn);
console.log(turns.join());
