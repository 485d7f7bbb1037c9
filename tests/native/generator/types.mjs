// The types of generated programs: for each, the ways to make, read, change, copy and print a value.
// Text between « and » is TypeScript only.

/** @typedef {import("./program.mjs").Generator} Generator */

/**
 * @typedef {object} Type
 * @property {string} name
 * @property {() => string} literal A new value, whose parts are any expressions.
 * @property {(value: string) => string[]} show An expression for a string of all that the value reaches, in pieces.
 * @property {(value: string) => string} copy A copy that may still share some parts.
 * @property {Part[]} parts What can be read from a value.
 * @property {((value: string) => string)[]} changes Statements that change a value or walk over it.
 * @property {(() => string)[]} operations Further expressions of this type.
 * @property {() => string} [declaration]
 */

/** @typedef {{ type: Type, read: (value: string) => string }} Part */

/** @param {Generator} g @returns {Type} */
export function numberType(g) {
  const operand = () => g.expression(g.number);
  return {
    name: "number",
    literal: () => String(g.chance(0.9) ? g.below(6) : g.pick([0.5, 255, 65537, 2147483647, 4294967296])),
    show: (v) => [`String(${v})`],
    copy: (v) => `(${v} + 1)`,
    parts: [],
    changes: [],
    operations: [
      () =>
        `(${operand()} ${g.pick(["+", "+", "-", "*", "%", "/", "&", "|", "^", "<<", ">>", ">>>"])} ${operand()})`,
      () => `Math.${g.pick(["min", "max", "imul"])}(${operand()}, ${operand()})`,
      () => `Math.${g.pick(["floor", "abs"])}(${operand()})`,
      () => `${g.expression(g.string)}.length`,
    ],
  };
}

/** @param {Generator} g @returns {Type} */
export function stringType(g) {
  const operand = () => g.expression(g.string);
  return {
    name: "string",
    // Built at run time, because a constant lives in no arena.
    literal: () =>
      `("${g.pick(["a", "b", "key", "é", "λ", "a longer piece of text "])}" + ${g.expression(g.number)})`,
    show: (v) => [v],
    copy: (v) => g.pick([`(${v} + "'")`, `${v}.slice(1)`]),
    parts: [],
    changes: [],
    operations: [
      () => `(${operand()} + ${operand()}).slice(-40)`,
      () => `\`\${${operand()}}-\${${g.expression(g.number)}}\``,
      () =>
        `${operand()}.${g.pick(["slice(1)", "substring(0, 30)", "trim()", 'padEnd(4, ".")', 'split("e")[0]'])}`,
    ],
  };
}

/** @param {Generator} g @param {Type} item @returns {Type} */
export function arrayType(g, item) {
  const element = () => g.expression(item);
  const array = () => g.expression(type);
  /** @type {Type} */
  const type = {
    name: `${item.name}[]`,
    literal: () => `[${g.repeat(1 + g.below(2), element).join(", ")}]`,
    show: (v) => ['"["', `${v}.map((x) => ${g.show(item, "x")}).join()`, '"]"'],
    copy: (v) =>
      g.pick([
        `[...${v}]`,
        `${v}.slice()`,
        ...g.repeat(3, () => `${v}.map((x)«: ${item.name}» => (${g.copy(item, "x")}))`),
      ]),
    parts: [
      {
        type: item,
        read: (v) => `(${v}[${g.chance(0.7) ? g.below(2) : g.expression(g.number)}] ?? ${element()})`,
      },
      {
        type: item,
        read: (v) => `(${v}.${g.pick(["pop()", "shift()", "at(-1)"])} ?? ${element()})`,
      },
      { type: item, read: (v) => `(${v}.find(${g.predicate(item)}) ?? ${element()})` },
      { type: g.number, read: (v) => `${v}.length` },
    ],
    changes: [
      (v) => `${v}.push(${element()});`,
      (v) => `${v}.push(${element()});`,
      (v) => `${v}.unshift(${element()});`,
      (v) => `${v}[0] = ${element()};`,
      (v) => `${v}.splice(${g.below(2)}, ${g.below(2)}, ${element()});`,
      (v) => `${v}.push(...${array()}.slice(-2));`,
      (v) => `${v}.fill(${element()}, 1);`,
      (v) => `for (let n = 0; n < 9; n++) ${v}.push(${element()});`,
      (v) => g.loopOver([item], (x) => `for (const ${x} of ${v})`),
      (v) => `${v}.forEach(${g.arrow([item])});`,
    ],
    operations: [
      () => `[...${array()}, ${element()}]`,
      () => `${array()}.${g.pick(["slice()", "slice(-2)", "reverse()", "splice(1)"])}`,
      () => `${array()}.concat(${array()}.slice(0, 2))`,
      () => `${array()}.filter(${g.predicate(item)})`,
      () => `${array()}.map(${g.arrow([item], item)})`,
      () => `Array.from({ length: 2 }, ${g.arrow([], item)})`,
      () => `new Array«<${item.name}>»(2).fill(${element()})`,
    ],
  };
  type.parts.push({
    type: item,
    read: (v) => `${v}.reduce(${g.arrow([item, item], item)}, ${element()})`,
  });
  return type;
}

/** @param {Generator} g @param {[string, Type][]} fields @returns {Pick<Type, "parts" | "changes">} */
function fieldAccess(g, fields) {
  return {
    parts: fields.map(([key, type]) => ({ type, read: (v) => `${v}.${key}` })),
    changes: fields.map(
      ([key, type]) =>
        (v) =>
          g.assignment(`${v}.${key}`, type),
    ),
  };
}

/** @param {Generator} g @param {Type[]} members @returns {Type} */
export function objectType(g, members) {
  const name = g.fresh("Shape");
  /** @type {[string, Type][]} */
  const fields = members.map((member) => [g.fresh("p"), member]);
  /** @type {Type} */
  const type = {
    name,
    declaration: () => `«interface ${name} { ${fields.map(([key, t]) => `${key}: ${t.name}`).join("; ")} }»`,
    literal: () => `({ ${fields.map(([key, t]) => `${key}: ${g.expression(t)}`).join(", ")} })`,
    show: (v) => ['"{"', ...fields.map(([key, t]) => `${g.show(t, `${v}.${key}`)} + ";"`), '"}"'],
    copy: (v) => `({ ${fields.map(([key, t]) => `${key}: ${g.copy(t, `${v}.${key}`)}`).join(", ")} })`,
    ...fieldAccess(g, fields),
    operations: fields.map(
      ([key, t]) =>
        () =>
          `({ ...${g.expression(type)}, ${key}: ${g.expression(t)} })`,
    ),
  };
  return type;
}

/** A node that can link to others of its type, and so form cycles. @param {Generator} g @param {Type} item @returns {Type} */
export function linkType(g, item) {
  const name = g.fresh("Link");
  const { parts, changes } = fieldAccess(g, [["item", item]]);
  /** @type {Type} */
  const type = {
    name,
    declaration: () => `«interface ${name} { item: ${item.name}; next: ${name} | null }»`,
    literal: () =>
      `({ item: ${g.expression(item)}, next: ${g.exhausted || g.chance(0.4) ? "null" : g.expression(type)} }« as ${name}»)`,
    show: (v) => [
      g.show(item, `${v}.item`),
      `(${v}.next && depth > 0 ? ">" + ${g.show(type, `${v}.next`, "depth - 1")} : ".")`,
    ],
    copy: (v) => `({ item: ${g.copy(item, `${v}.item`)}, next: ${g.pick(["null", `${v}.next`, v])} })`,
    parts,
    changes: [
      ...changes,
      (v) => `${v}.next = ${g.expression(type)};`,
      (v) => `${v}.next = { item: ${g.expression(item)}, next: ${g.pick([v, `${v}.next`])} };`,
    ],
    operations: [],
  };
  parts.push({ type, read: (v) => `(${v}.next ?? ${g.expression(type)})` });
  return type;
}

/** A class and a subclass that overrides its method. @param {Generator} g @param {Type} item @param {Type} argument @returns {Type} */
export function classType(g, item, argument) {
  const name = g.fresh("Base");
  const subclass = g.fresh("Derived");
  const { parts, changes } = fieldAccess(g, [["item", item]]);
  /** @param {import("./program.mjs").Variable[]} visible */
  const method = (...visible) =>
    g.withVariables(
      [{ name: "this", type, mutable: false }, ...visible],
      () => `visit${g.signatureAndBody([argument], item, " ")}`,
    );
  /** @param {string} value */
  const construct = (value) =>
    g.chance(0.5)
      ? `new ${name}(${value})`
      : `(new ${subclass}(${value}, ${g.expression(argument)})« as ${name}»)`;
  /** @type {Type} */
  const type = {
    name,
    declaration: () => `class ${name} {
item«: ${item.name}»;
constructor(item«: ${item.name}») { this.item = item; }
${method()}
}
class ${subclass} extends ${name} {
extra«: ${argument.name}»;
constructor(item«: ${item.name}», extra«: ${argument.name}») { super(item); this.extra = extra; }
${method({ name: "this.extra", type: argument, mutable: true })}
}`,
    literal: () => construct(g.expression(item)),
    show: (v) => [
      g.show(item, `${v}.item`),
      `(${v} instanceof ${subclass} ? "+" + ${g.show(argument, `${v}.extra`)} : "")`,
    ],
    copy: (v) => construct(g.copy(item, `${v}.item`)),
    parts: [...parts, { type: item, read: (v) => `${v}.visit(${g.expression(argument)})` }],
    changes: [...changes, (v) => `${v}.visit(${g.expression(argument)});`],
    operations: [],
  };
  return type;
}

/** @param {Generator} g @param {Type} key @param {Type} item @returns {Type} */
export function mapType(g, key, item) {
  const name = `Map<${key.name}, ${item.name}>`;
  const entry = () => `${g.expression(key)}, ${g.expression(item)}`;
  return {
    name,
    literal: () => `new Map«${name.slice(3)}»(${g.chance(0.5) ? "" : `[[${entry()}]]`})`,
    show: (v) => [`[...${v}].map(([k, x]) => ${g.show(key, "k")} + "=" + ${g.show(item, "x")}).join()`],
    copy: (v) => `new Map(${v})`,
    parts: [
      { type: item, read: (v) => `(${v}.get(${g.expression(key)}) ?? ${g.expression(item)})` },
      { type: item, read: (v) => `([...${v}.values()][0] ?? ${g.expression(item)})` },
      { type: key, read: (v) => `([...${v}.keys()].pop() ?? ${g.expression(key)})` },
    ],
    changes: [
      (v) => `${v}.set(${entry()});`,
      (v) => `${v}.set(${entry()});`,
      (v) => `for (const oldest of ${v}.keys()) { ${v}.delete(oldest); break; }`,
      (v) => g.loopOver([key, item], (k, x) => `for (const [${k}, ${x}] of ${v})`),
    ],
    operations: [],
  };
}

/** @param {Generator} g @param {Type} item @returns {Type} */
export function setType(g, item) {
  return {
    name: `Set<${item.name}>`,
    literal: () => `new Set«<${item.name}>»([${g.expression(item)}])`,
    show: (v) => [`[...${v}].map((x) => ${g.show(item, "x")}).join()`],
    copy: (v) => `new Set(${v})`,
    parts: [{ type: item, read: (v) => `(Array.from(${v}).pop() ?? ${g.expression(item)})` }],
    changes: [
      (v) => `${v}.add(${g.expression(item)});`,
      (v) => `${v}.${g.pick(["add", "delete"])}(${g.expression(item)});`,
      (v) => g.loopOver([item], (x) => `for (const ${x} of ${v})`),
    ],
    operations: [],
  };
}

/** @param {Generator} g @param {Type} item @returns {Type} */
export function recordType(g, item) {
  const name = `Record<string, ${item.name}>`;
  return {
    name,
    literal: () => `({ a1: ${g.expression(item)} }« as ${name}»)`,
    show: (v) => [`Object.entries(${v}).map(([k, x]) => k + ":" + ${g.show(item, "x")}).join()`],
    copy: (v) => `({ ...${v} })`,
    parts: [
      { type: item, read: (v) => `(${v}[${g.expression(g.string)}] ?? ${g.expression(item)})` },
      { type: item, read: (v) => `(Object.values(${v}).pop() ?? ${g.expression(item)})` },
      { type: g.string, read: (v) => `(Object.keys(${v}).pop() ?? "")` },
    ],
    changes: [
      (v) => `${v}[${g.expression(g.string)}] ${g.pick(["=", "??="])} ${g.expression(item)};`,
      (v) => `${v}.a1 = ${g.expression(item)};`,
      (v) => `delete ${v}[${g.expression(g.string)}];`,
    ],
    operations: [],
  };
}

/** @param {Generator} g @param {Type} first @param {Type} second @returns {Type} */
export function tupleType(g, first, second) {
  const name = `[${first.name}, ${second.name}]`;
  const members = [first, second];
  return {
    name,
    literal: () => `([${g.expression(first)}, ${g.expression(second)}]« as ${name}»)`,
    show: (v) => [g.show(first, `${v}[0]`), '"&"', g.show(second, `${v}[1]`)],
    copy: (v) => `([${g.copy(first, `${v}[0]`)}, ${g.copy(second, `${v}[1]`)}]« as ${name}»)`,
    parts: members.map((type, i) => ({ type, read: (v) => `${v}[${i}]` })),
    changes: [
      ...members.map((type, i) => (/** @type {string} */ v) => g.assignment(`${v}[${i}]`, type)),
      (v) => `const [${g.declare(first, false)}, ${g.declare(second, false)}] = ${v};`,
    ],
    operations: [],
  };
}

/** A discriminated union, with a function that takes each member out. @param {Generator} g @param {Type} left @param {Type} right @returns {Type} */
export function unionType(g, left, right) {
  const name = g.fresh("Either");
  const members = Object.entries({ left, right });
  return {
    name,
    declaration: () =>
      [
        `«type ${name} = ${members.map(([tag, t]) => `{ tag: "${tag}"; ${tag}: ${t.name} }`).join(" | ")};»`,
        ...members.map(
          ([tag, t]) =>
            `function ${tag}Of${name}(e«: ${name}», other«: ${t.name}»)«: ${t.name}» { return e.tag === "${tag}" ? e.${tag} : other; }`,
        ),
      ].join("\n"),
    literal() {
      const [tag, type] = g.pick(members);
      return `({ tag: "${tag}", ${tag}: ${g.expression(type)} }« as ${name}»)`;
    },
    show: (v) => [
      `${v}.tag`,
      `(${v}.tag === "left" ? ${g.show(left, `${v}.left`)} : ${g.show(right, `${v}.right`)})`,
    ],
    copy: (v) => `({ ...${v} })`,
    parts: members.map(([tag, type]) => ({
      type,
      read: (v) => `${tag}Of${name}(${v}, ${g.expression(type)})`,
    })),
    changes: [],
    operations: [],
  };
}

/** @param {Generator} g @param {Type[]} parameters @param {Type} result @returns {Type} */
export function closureType(g, parameters, result) {
  /** @param {string} v */
  const call = (v) => `${v}(${parameters.map((type) => g.expression(type)).join(", ")})`;
  return {
    name: `((${parameters.map((type, i) => `a${i}: ${type.name}`).join(", ")}) => ${result.name})`,
    literal: () => `(${g.arrow(parameters, result)})`,
    show: (v) => [g.show(result, call(v))],
    copy: (v) => v,
    parts: [{ type: result, read: call }],
    changes: [(v) => `${call(v)};`],
    operations: [],
  };
}
