// Statements in the corners of the language: identity, odd keys, the order of fields, and errors that must be
// caught. Each prints what it finds. Text between « and » is TypeScript only.

/** @typedef {import("./program.mjs").Generator} Generator */

/** @param {string} expression */
const attempt = (expression) =>
  `try { console.log(String(${expression})); } catch (e) { console.log((e« as Error»).name); }`;

/** @param {Generator} g @returns {(() => string)[]} */
export function corners(g) {
  const number = () => `(${g.expression(g.number)})`;
  const word = () =>
    g.pick([
      '"constructor"',
      '"to" + "String"',
      '"__pro" + "to__"',
      '"-1"',
      '"length"',
      g.expression(g.string),
    ]);
  /** @param {string} made */
  const twice = (made) => `const [a, b] = [0, 1].map(() => ${made});`;
  return [
    () => `${twice("() => 1")} console.log(String(a === b));`,
    () =>
      `${twice("class { n = 1; }")} console.log(String([a === b, new a() instanceof a, new a() instanceof b]));`,
    () =>
      `const counts«: any» = {}; for (const w of [${word()}, ${word()}]) counts[w] = (counts[w] ?? 0) + 1; console.log(JSON.stringify(counts));`,
    () =>
      `const at = ${number()} % 9 - 2, list«: number[]» = [1]; list[at] = 2; console.log(String([list[at], list.length, Object.keys(list)]));`,
    () =>
      `const o«: any» = { p: 1, q: 2, r: 3 }; for (const k in o) { console.log(k); delete o["pqr"[${number()} % 3]]; }`,
    () =>
      `class Base { constructor() { console.log(String(Object.keys(this))); Object.assign(this, { ${g.pick(["x", "y", "z"])}: 1 }); } }
class Derived extends Base { x«?: number»; y = 2; } console.log(String(Object.entries(new Derived())));`,
    () =>
      `class Fixed { #p = 1; get n() { return 1; } static p(o«: any») { return o.#p; } } ${attempt(g.pick(["(new Fixed()« as any»).n = 2", "Fixed.p({})", "Fixed.p(new Fixed())"]))}`,
    () => attempt(`(${g.pick([number, () => `(${word()})`])()}« as any»).x = 1`),
    () => attempt(`([${number()}]« as any») == ${number()}`),
    () => attempt(`Date.parse(${number()} % 40 + " Mar 2001 GMT")`),
    () => attempt(`Array.prototype.slice.call(${word()}, 1)`),
    () =>
      `const read = () => late; if (${number()} % 2) ${attempt("read()")} let late = ${g.pick([number(), "true", word()])}; ${attempt("read()")}`,
    () =>
      `const notes = new WeakMap«<object, string>»(), held«: object[]» = []; for (let i = 0; i < 20; i++) notes.set((held[i % 3] = [i]), ${word()} + i); console.log(String(held.map((key) => notes.get(key))));`,
    () =>
      `let text = "-".repeat(300), old = text; for (let i = 0; i < 9; i++) { if (i === ${g.below(9)}) old = text; text = ${word()} + text + ${g.pick(['""', "i"])}; } console.log(text + ("!" + old));`,
    () => attempt(`(${word()}).replace(/${pattern(g, 2)}/${g.pick(["", "g", "gi"])}, "<$&|$1>")`),
  ].map((write) => () => `{ ${write()} }`);
}

/** A regular expression. @param {Generator} g @param {number} depth @returns {string} */
export function pattern(g, depth) {
  const term = () => {
    if (g.chance(0.1)) return g.pick(["^", "$", "\\b", "\\B"]);
    if (depth > 0 && g.chance(0.1)) return `(${g.pick(["?=", "?!", "?<=", "?<!"])}${pattern(g, depth - 1)})`;
    const isGroup = depth > 0 && g.chance(0.35);
    const atom = isGroup
      ? `(${g.pick(["", "", "?:"])}${pattern(g, depth - 1)})`
      : g.pick(["a", "b", "t", "O", ".", "\\w", "\\d", "[^a]", "[a-o]", "\\1"]);
    return g.chance(0.5)
      ? atom
      : atom + g.pick(["*", "+", "?", "{2}", "{0,2}", "{1,}"]) + g.pick(["", "", "?"]);
  };
  return g.repeat(g.chance(0.3) ? 2 : 1, () => g.repeat(1 + g.below(3), term).join("")).join("|");
}
