// What fixed layouts refuse: prototypes, attributes, proxies, bigints, and the protocols that programs can replace.
import loose from "./parts/loose.cjs";
import change, { state } from "./parts/waiting.mjs";

const { log } = console;
const failure = (action) => {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
};

log(state, change("changed"), state, await import("./parts/waiting.mjs"));
log(loose.tied(1, 2), loose.tied(1), loose.receiver.call(1), loose.silently());
new loose.Ticker().on("tick", (count) => log("tick", count)).tick();

class Shape {
  static #made = 0;
  #sides;
  static {
    this.kinds = ["shape"];
  }
  constructor(sides) {
    this.#sides = sides;
    Shape.#made++;
    this.kind = new.target.name;
  }
  get sides() {
    return this.#sides;
  }
  static made() {
    return Shape.#made;
  }
  static has(value) {
    return #sides in value;
  }
  *[Symbol.iterator]() {
    for (let i = 0; i < this.#sides; i++) yield i;
  }
  [Symbol.toPrimitive](hint) {
    return hint === "string" ? "shape" : this.#sides;
  }
}
const named = (Base) =>
  class extends Base {
    describe = () => `${this} of ${super.sides}`;
  };
class Square extends named(Shape) {
  constructor() {
    super(4);
  }
}
Shape.prototype.double = function () {
  return this * 2;
};
const square = new Square();
log(
  square,
  [...square],
  square.describe(),
  square.double(),
  Shape.made(),
  Shape.has({}),
  class Cube extends Shape {},
  Shape,
);
log(
  failure(() => Shape()),
  failure(() => (square.sides = 1)).split(" ")[0],
  failure(() => null.x),
);

class Stack extends Array {
  top() {
    return this.at(-1);
  }
}
const stack = Stack.from([3, 1, 2])
  .sort()
  .map((n) => n * 2);
log(
  stack,
  stack.top(),
  stack instanceof Stack,
  [, 1, , , 2],
  Array.prototype.join.call({ length: 2, 1: "b" }),
);
const spliced = { 0: "a", 1: "b", 2: "c", length: 3 };
log(Array.prototype.splice.call(spliced, 1, 1, "x", "y"), spliced, [1, [2, [3, [4]]]].flat(Infinity));

const described = Object.create(
  { inherited: 1 },
  { fixed: { value: 1, enumerable: true }, hidden: { get: () => 2 } },
);
described[2] = described[1] = described[Symbol("s")] = 0;
const keys = [];
for (const key in described) keys.push(key);
log(
  keys,
  Reflect.ownKeys(described),
  failure(() => (described.fixed = 2)),
  Object.getOwnPropertyDescriptors(described),
);
log(
  failure(() => Object.defineProperty(described, "fixed", { value: 3 })),
  Object.isFrozen(Object.freeze([1])),
);

const steps = [];
const spy = new Proxy(
  {},
  {
    get:
      (_, trap) =>
      (...values) => (steps.push(trap), Reflect[trap](...values)),
  },
);
const watched = new Proxy({ a: 1 }, spy);
watched.b = "a" in watched && delete watched.a;
log(
  { ...watched },
  JSON.stringify(watched),
  steps.join(" "),
  new Proxy(Math.max, { apply: (f, _, all) => -f(...all) })(1, 2),
);

let factorial = 1n;
for (let n = 1n; n <= 30n; n++) factorial *= n;
log(
  factorial,
  factorial % 1000003n,
  -factorial >> 70n,
  factorial.toString(36),
  BigInt.asIntN(8, 255n),
  Number(factorial),
);
log(
  1n < 1.5,
  2n == "2",
  new Set([2n ** 70n, 2n ** 70n]).size,
  failure(() => 1n + 1),
  BigInt("0xff") & ~1n,
);

const view = new DataView(new ArrayBuffer(12), 2);
view.setFloat32(0, 1.5);
view.setBigInt64(2, -2n, true);
log(
  view.buffer,
  new Uint16Array(view.buffer, 2, 2),
  view.getBigUint64(2),
  new Float64Array(new Uint8Array(8).fill(255).buffer),
);

function* inner() {
  try {
    log("sent", yield 1);
    yield 2;
  } finally {
    log("closed");
  }
}
function* outer() {
  try {
    return yield* inner();
  } catch (error) {
    yield error;
  }
}
const generator = outer();
log(generator.next(), generator.next("a"), generator.throw("thrown"), generator.return(7), generator);
outside: for (const a of inner())
  for (const [b, c = 3] of [[a]]) {
    log(b, c);
    break outside;
  }

async function* ticks() {
  try {
    yield* [Promise.resolve(1), 2];
    await null;
    yield 3;
  } finally {
    await null;
    log("ticks end");
  }
}
class Later extends Promise {}
const order = [];
Later.resolve(1)
  .then(() => order.push("a"))
  .finally(() => order.push("c"));
(async () => order.push(await { then: (resolve) => resolve("b") }))();
for await (const tick of ticks()) if (order.push(tick) && tick === 3) break;
log(
  order,
  await Promise.allSettled([1, Promise.reject(2)]),
  await Promise.any([Promise.reject(1), 2]),
  Later.resolve([1]),
);

class Loud extends RegExp {
  exec(text) {
    const match = super.exec(text);
    if (match) match[0] = match[0].toUpperCase();
    return match;
  }
}
log(
  "a-b".replace(new Loud("(?<l>[a-z])", "g"), "$&$<l>"),
  /(?<y>\d+)(x)?/d.exec("in 2024"),
  [..."a1b22".matchAll(/\d+/g)].map(String),
);
log("a,b".split({ [Symbol.split]: (text) => text.length }), String.raw`\u${1}`, ((texts) => texts)`\u${1}b`);

const cycle = {
  map: new Map([[{ a: { b: 1 } }, new Set("ab")]]),
  when: new Date(0),
  wrapped: Object("s"),
  get g() {
    return 1;
  },
};
cycle.self = cycle;
log(
  cycle,
  Array.from({ length: 120 }, (_, i) => i * i),
  new Map([[1, 2]]).entries(),
  Object.create(null),
  async () => {},
);
log("%s is %d%% %j %o", "it", 50, { a: [1] }, "x", -0, structuredClone({ a: new Map([[1, [2]]]) }));
log(
  JSON.parse('{"__proto__":[1,-2.5e1,"\\u00e9\\n"],"2":null}'),
  failure(() => JSON.parse("[1,]")),
);
log(
  JSON.stringify(
    { a: [undefined, new Date(0)], b: Object(1), c: 2n },
    (_, v) => (typeof v === "bigint" ? `${v}` : v),
    1,
  ),
);

const graphemes = [...new Intl.Segmenter().segment("e\u0301\r\n👩‍👩‍👧🇩🇪🇫🇷👍🏽1❤")].map(({ segment }) => segment);
log(
  graphemes.map((text) => `${text.length} ${/^\p{RGI_Emoji}$/v.test(text)}`).join(),
  new Int16Array(6).fill(-3, 1, -1),
);

for (const form of ["NFC", "NFD", "NFKC", "NFKD"])
  log(escape("\u0301éa\u0302\u0323ẛ\u0323ﬁ한\u1112\u1161Å㈜𝐀".normalize(form)));

log(/(\d)(x)?/.test("a1") && !/b/.test("a") && [RegExp.$1, RegExp.$2, RegExp.lastMatch]);

let churned = 0;
for (let i = 0; i < 3000; i++) churned += Object.keys({ [`k${i}`]: i, list: [i, `${i}`.repeat(40)] }).length;
log(
  churned,
  failure(function deep() {
    return deep() + 1;
  }),
);
