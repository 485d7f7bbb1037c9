// Compares `silt fmt` with Prettier on JSON, under several sets of options, and prints the first differences.
// usage: node tools/compare_json.mjs SILT FOLDER   every .json file below the folder
//        node tools/compare_json.mjs SILT COUNT    that many random texts, with comments and JSON5's forms
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { format } from "prettier";

const [silt, inputs] = process.argv.slice(2);

/** @type {import("prettier").Options[]} */
const optionSets = [
  { parser: "json" },
  { parser: "json", printWidth: 30, useTabs: true, objectWrap: "collapse", singleQuote: true },
  { parser: "jsonc", printWidth: 50, bracketSpacing: false },
  { parser: "json5", singleQuote: true, tabWidth: 4 },
  { parser: "json5", quoteProps: "consistent", trailingComma: "none" },
  { parser: "json5", quoteProps: "preserve" },
  { parser: "json-stringify" },
];

let seed = 1;
/** @param {number} limit */
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
/** @param {string[]} choices */
const pick = (choices) => choices[below(choices.length)];

const numbers = ["1", "0", "-2", "1.50", "1E+05", ".5", "5.", "0xAB", "+1", "1_000", "123456789.25"];
const strings = [
  '"a"',
  "'b'",
  '"c-d"',
  `'it\\'s "so"'`,
  '"\\u00e9\\/"',
  '"漢字 and 😀"',
  '"1"',
  `"${"long ".repeat(9)}"`,
];
const words = ["true", "null", "-Infinity", "undefined", "`t`", "`t\nu`"];
const comments = [
  "/* a */",
  "// b\n",
  "\n// c\n",
  "\n/* d */\n",
  "/* e */\n",
  "/**\n * f\n */",
  "\n\n// g\n\n",
  "/* h\ni */",
  "\n// prettier-ignore\n",
];

/** @param {number} depth @param {boolean} commented @returns {string} */
function randomValue(depth, commented) {
  const gap = () =>
    commented && below(12) === 0 ? pick(comments) : pick(["", "", "", "", " ", " ", "\n", "\n\n"]);
  /** @param {() => string} item */
  const list = (item) => Array.from({ length: below(5) }, () => gap() + item() + gap()).join(",") || gap();
  const inner = () => randomValue(depth - 1, commented);
  const kind = below(depth === 0 ? 3 : 9);
  if (kind < 3) return pick([numbers, strings, words][kind]);
  if (kind === 3) return `[${list(() => pick(numbers))}]`;
  if (kind < 6) return `[${list(() => (below(20) === 0 ? "" : inner()))}]`;
  return `{${list(() => `${pick([...strings, "key", "1", "1e3", "1.50"])}${gap()}:${gap()}${inner()}`)}}`;
}

/** @returns {Generator<string>} */
function* texts() {
  for (let i = 0; i < Number(inputs); i++) yield randomValue(1 + below(3), i % 3 !== 0);
  if (Number(inputs) >= 0) return;
  for (const name of fs.readdirSync(inputs, { recursive: true, encoding: "utf8" })) {
    const file = path.join(inputs, name);
    if (name.endsWith(".json") && fs.statSync(file).isFile()) yield fs.readFileSync(file, "utf8");
  }
}

/** @param {object} options */
const flags = (options) =>
  Object.entries(options).map(
    ([key, value]) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}=${value}`,
  );

let [compared, different, refused] = [0, 0, 0];
for (const input of texts()) {
  const rangeStart = below(input.length + 1);
  const range = { parser: pick(["json", "json5"]), rangeStart, rangeEnd: rangeStart + below(30) };
  for (const options of [...optionSets, range]) {
    const expected = await format(input, options).catch(() => "(refused)");
    const run = spawnSync(silt, ["fmt", "--no-config", ...flags(options)], {
      input,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    const actual = run.status === 2 ? "(refused)" : run.stdout;
    compared++;
    if (actual === "(refused)" && actual === expected) refused++;
    if (actual === expected) continue;
    if (different++ < 8) console.log({ options, input, expected, actual, error: run.stderr });
    break;
  }
}
console.log(`${compared - different} of ${compared} identical, ${refused} of them refused by both`);
process.exitCode = different > 0 ? 1 : 0;
