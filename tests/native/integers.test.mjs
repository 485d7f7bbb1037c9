// Seeded functions of integers and control flow against Node. Both kinds of objects draw conclusions from such code:
// the bounds that comparisons give, and the variables that stay whole in a loop. SEEDS=N runs more.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";
import { Generator } from "./generator/program.mjs";

const names = ["a", "b", "c", "d"];

const differences = (name) => Array.from({ length: 12 }, (_, i) => `!(${name} - ${i - 3})`).join();

function generate(g) {
  const name = () => g.pick(names);
  const small = () => `(${g.below(12) - 3})`;
  const operand = () => (g.chance(0.6) ? name() : g.pick([small(), "list.length"]));
  const value = () =>
    g.pick([
      operand,
      operand,
      () => `${name()} ${g.pick(["+", "-", "&", "^", ">>"])} ${g.chance(0.2) ? operand() : small()}`,
      () => `${name()} % ${1 + g.below(5)}`,
      () => `(2 * ${name()} + 1) & 15`,
      () => `(${name()} + ${operand()} + ${operand()}) | 0`,
      () => `${test(0)} ? ${operand()} : ${operand()}`,
    ])();
  const test = (depth) =>
    g.pick([
      () => `${name()} ${g.pick(["<", "<=", ">", ">="])} ${operand()}`,
      () => `${operand()} ${g.pick(["<", "<=", ">", ">=", "==="])} ${name()}`,
      () => `${name()} ${g.pick(["+", "-"])} ${small()} ${g.pick(["<", "<=", ">", ">="])} ${operand()}`,
      () => (depth > 0 ? `(${test(depth - 1)} ${g.pick(["&&", "||"])} ${test(depth - 1)})` : `${name()} < 4`),
      () =>
        depth > 0 ? `!(${test(depth - 1)})` : g.pick(["flag", `${name()}++ < 3`, `(${name()} = ${small()})`]),
    ])();
  // A difference that is taken to be never zero, or never negative, gives a wrong note.
  const probe = () => `{ const copy = ${name()}; note(${differences("copy")}, copy % 3, list[copy]); }`;
  const block = (depth, exits) =>
    `{ ${g.repeat(1 + g.below(3), () => statement(depth - 1, exits)).join(" ")} }`;
  const loop = (depth, exits) => {
    const label = `loop${depth}`;
    const inner = [...exits, `break ${label}`, `continue ${label}`];
    return `${label}: for (; ${test(1)} && fuel-- > 0; ${name()}${g.pick(["++", "--", " += 2"])}) ${block(depth, inner)}`;
  };
  const statement = (depth, exits) =>
    g.pick([
      () => `${name()} = ${value()};`,
      probe,
      probe,
      () => `note(list[${name()} + 1], ${name()} & 3, ${name()} >> 1);`,
      () => `flag = ${test(1)};`,
      () => `if (${test(1)}) ${g.pick(exits)};`,
      ...(depth === 0
        ? []
        : [
            () => `if (${test(2)}) ${block(depth, exits)}`,
            () => `if (${test(1)}) { ${probe()} ${probe()} } else { ${probe()} ${probe()} }`,
            () => `if (${test(2)}) ${block(depth, exits)} else ${block(depth, exits)}`,
            () => loop(depth, exits),
            () => loop(depth, exits),
            () => `part${depth}: ${block(depth, [...exits, `break part${depth}`])}`,
            () =>
              g.chance(0.3)
                ? `try ${block(depth, [...exits, "throw 0"])} ${g.pick(["catch", "finally"])} ${block(depth, exits)}`
                : `{ const held = ${value()}; if (${test(1)}) later.push(() => held); }`,
          ]),
    ])();
  const body = g.repeat(4, () => statement(3, ["return"])).join("\n");
  return `(function (first, second) {
let fuel = 30, flag = false, a = first, b = second & 7, c = (first & 3) - 2, d = ${small()};
${body}
note(a, b, c, d);
})`;
}

const program = (functions) => `const list = [3, 1, 4, 1, 5];
let seen = [], later = [];
const note = (...values) => seen.push(values.join());
${functions
  .map(
    (
      text,
    ) => `for (let i = -2; i < 7; i++) for (let k = 0; k < 9; k += 4) try { ${text}(i, k); } catch { note(); }
console.log(seen.join(" "), later.map((read) => read()).join());
seen = [], later = [];`,
  )
  .join("\n")}`;

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
  test(`functions of integers give what Node gives, seed ${seed}`, () => {
    const g = new Generator(seed);
    const functions = g.repeat(40, () => generate(g));
    const project = new Project({ "app.mjs": program(functions) });
    const wanted = project.run([process.execPath, "app.mjs"]).stdout.split("\n");
    assert.equal(wanted.length, functions.length + 1);
    for (const objects of ["--objects=fixed", "--objects=general"]) {
      const { stdout, stderr } = project.run([silt, "run", objects, "app.mjs"]);
      assert.equal(stderr, "");
      stdout.split("\n").forEach((line, i) => assert.equal(line, wanted[i], `${objects} ${functions[i]}`));
      assert.equal(stdout.split("\n").length, wanted.length);
    }
  });
}
