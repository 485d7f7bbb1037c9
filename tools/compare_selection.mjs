// Compares the files that silt and Prettier select, for generated patterns in a generated tree: as a glob, a
// negated glob, the `files` of an override, an .editorconfig section and ignore rules.
// usage: node tools/compare_selection.mjs SILT [COUNT] [SEED] [USE ...]
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as prettier from "prettier";

const [program, count = "200", seed = "1", ...chosen] = process.argv.slice(2);
const silt = path.resolve(program);
const cli = await import(new URL("internal/legacy-cli.mjs", import.meta.resolve("prettier")).href);

let state = 0;
/** @param {number} limit */
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
/** @type {(words: string) => string} */
const pick = (words) => words.split(" ")[below(words.split(" ").length)];
/** @type {(most: number, make: () => string) => string[]} */
const some = (most, make) => Array.from({ length: 1 + below(most) }, make);

const FOLDERS = "src src lib gen .x (g) [id] [...all] a Src a-b";
const NAMES = "a.js b.js ab.js a.ts d.ts a.d.ts a.test.js .h.js A.js 1.js é.js [id].js (g).js a+b.js $a.js";
const WILD_FOLDERS =
  "* ** ** ** s* {src,lib} !(gen) @(src|a) [sl]* ??? .* +(a|b) {src/a,lib} **b (src|lib) \\(g\\) \\[id\\]";
const STEMS =
  "* * * * ** a ? a* *b [ab] [!a] [^a] [a-c]* *[!d] {a,b} {,a}b !(a) !(*.d) !(a|b) @(a|b) ?(a)b +(a|b) *(a) {1..3} .* *.*";
const ENDINGS = ".js .js .ts .{js,ts} .* .?s .[jt]s .@(js|ts) .!(js) .(js|ts) *";

function pattern() {
  const folders = some(3, () => pick(below(2) ? FOLDERS : WILD_FOLDERS)).slice(1);
  const last = [() => pick(NAMES), () => pick(FOLDERS), () => pick(WILD_FOLDERS)][below(7)];
  const body = [...folders, last ? last() : pick(STEMS) + pick(ENDINGS)].join("/");
  return (["./", "**/", "**/"][below(12)] ?? "") + body + (["/", "/**", "/*"][below(24)] ?? "");
}

state = Number(seed);
const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "silt-selection-")));
process.on("exit", () => fs.rmSync(root, { recursive: true }));
process.chdir(root);
fs.mkdirSync(".git");
const files = [
  ...new Set(
    Array.from({ length: 70 }, () => [...some(4, () => pick(FOLDERS)).slice(1), pick(NAMES)].join("/")),
  ),
];
for (const file of files) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, '"a";\n');
}

/** @param {string[]} words */
async function listedByCommand(words) {
  let listed = "";
  const { stdout, stderr } = process;
  const writers = [stdout.write, stderr.write];
  stdout.write = (text) => Boolean((listed += text));
  stderr.write = () => true;
  await cli.run(["-l", "--no-config", "--single-quote", ...words]);
  [stdout.write, stderr.write] = writers;
  return listed.split("\n").filter(Boolean);
}

/** @param {(file: string) => Promise<unknown>} test */
async function filesWhere(test) {
  await prettier.clearConfigCache();
  const answers = await Promise.all(files.map(test));
  return files.filter((_, index) => answers[index]);
}

const configured = () =>
  filesWhere(async (file) => (await prettier.resolveConfig(file, { editorconfig: true }))?.singleQuote);
const ignoreRule = () => (["!", "/"][below(5)] ?? "") + pattern();

// Each use makes a case: the settings files to write, silt's arguments, and how to ask Prettier.
/** @type {Record<string, () => { settings?: Record<string, string>, words: string[], ask(): Promise<string[]> }>} */
const uses = {
  glob(words = [pattern()]) {
    return {
      words: ["--single-quote", ...words],
      ask: () => listedByCommand(words),
    };
  },
  negation(words = [pick(". ** src"), `!${pattern()}`]) {
    return {
      words: ["--single-quote", ...words],
      ask: () => listedByCommand(words),
    };
  },
  override() {
    const rule = {
      files: (below(8) ? "" : "!") + pattern(),
      excludeFiles: below(4) ? undefined : pattern(),
    };
    const text = JSON.stringify({
      overrides: [{ ...rule, options: { singleQuote: true } }],
    });
    return {
      settings: { ".prettierrc": text },
      words: ["**/*.?s"],
      ask: configured,
    };
  },
  editorconfig() {
    const text = `[${below(8) ? "" : "/"}${pattern()}]\nquote_type = single\n`;
    return {
      settings: { ".editorconfig": text },
      words: ["."],
      ask: configured,
    };
  },
  ignore() {
    const isKept = async (/** @type {string} */ file) =>
      !(
        await prettier.getFileInfo(file, {
          ignorePath: ".prettierignore",
          resolveConfig: false,
        })
      ).ignored;
    const settings = { ".prettierignore": some(3, ignoreRule).join("\n") };
    return {
      settings,
      words: ["--single-quote", "."],
      ask: () => filesWhere(isKept),
    };
  },
};

// Prettier's answers are kept, since asking takes most of the time.
const store = path.join(
  os.tmpdir(),
  `silt-selection-${prettier.version}-${fs.statSync(fileURLToPath(import.meta.url)).size}-${seed}.json`,
);
const answers = fs.existsSync(store) ? JSON.parse(fs.readFileSync(store, "utf8")) : {};
let failures = 0;
for (const use of chosen.length > 0 ? chosen : Object.keys(uses)) {
  state = Number(seed) + use.length;
  let same = 0;
  for (let round = 0; round < Number(count); ++round) {
    const { settings = {}, words, ask } = uses[use]();
    const name = JSON.stringify(Object.values(settings)[0] ?? words.slice(1).join(" "));
    for (const [file, text] of Object.entries(settings)) fs.writeFileSync(file, text);
    /** @type {string[]} */
    const theirs = (answers[use + name] ??= await ask());
    const ours = spawnSync(silt, ["fmt", "-l", ...words], { encoding: "utf8" })
      .stdout.split("\n")
      .filter(Boolean);
    for (const file of Object.keys(settings)) fs.rmSync(file);
    const missing = theirs.filter((file) => !ours.includes(file));
    const extra = ours.filter((file) => !theirs.includes(file));
    if (missing.length + extra.length === 0) ++same;
    else
      console.log(
        `${use} ${name}: only Prettier [${missing.slice(0, 3).join(" ")}], only silt [${extra.slice(0, 3).join(" ")}]`,
      );
  }
  console.log(`${use}: ${same} of ${count} are the same`);
  failures += Number(count) - same;
}
fs.writeFileSync(store, JSON.stringify(answers));
process.exitCode = failures > 0 ? 1 : 0;
