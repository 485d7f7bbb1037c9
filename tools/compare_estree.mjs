#!/usr/bin/env node
// Compares `silt parse --format estree` with acorn (JavaScript) and typescript-estree (TypeScript).
//   node tools/compare_estree.mjs build/release/silt FOLDER
// Prints each file's first difference. Exits with 1 if fewer than 99.9% of the files are equal.
//   node tools/compare_estree.mjs --record FILE...
// Writes the reference parser's tree to FILE.json, for the tests.
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@typescript-eslint/typescript-estree";
import { Parser } from "acorn";
import jsx from "acorn-jsx";

const javascript = Parser.extend(jsx());

/** @type {(path: string, source: string) => unknown} */
function expectedTree(path, source) {
  if (/\.[cm]?tsx?$/.test(path))
    return parse(source, { range: true, filePath: path, jsx: path.endsWith("x") });
  try {
    if (!path.endsWith(".cjs"))
      return javascript.parse(source, { ecmaVersion: "latest", sourceType: "module" });
  } catch {
    // Not a module, so perhaps a script.
  }
  return javascript.parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
}

/** @type {(value: unknown) => unknown} What JSON can hold of a literal's value. */
const asJson = (value) =>
  value instanceof RegExp || typeof value === "bigint" || value === Infinity ? null : value;

/** @type {(ours: any, theirs: any) => string | undefined} The path to the first difference. */
function difference(ours, theirs) {
  if (typeof ours !== "object" || typeof theirs !== "object" || !ours || !theirs) {
    return ours === theirs
      ? undefined
      : `: ${JSON.stringify(ours)?.slice(0, 80)} for ${JSON.stringify(theirs)?.slice(0, 80)}`;
  }
  // silt gives `start` and `end` beside a `range` too.
  const expected = theirs.range ? { ...theirs, start: theirs.range[0], end: theirs.range[1] } : theirs;
  for (const key of new Set([...Object.keys(expected), ...Object.keys(ours)])) {
    const found = difference(ours[key], asJson(expected[key]));
    if (found)
      return found.includes("@") || !ours.type
        ? found.replace(/^(?=[.:])/, `.${key}`)
        : `${ours.type}@${ours.start}.${key}${found}`;
  }
}

if (process.argv[2] === "--record") {
  /** @type {(key: string, value: any) => unknown} */
  const withOffsets = (_, value) =>
    value?.range ? { ...value, start: value.range[0], end: value.range[1] } : asJson(value);
  for (const path of process.argv.slice(3)) {
    writeFileSync(
      `${path}.json`,
      `${JSON.stringify(expectedTree(path, readFileSync(path, "utf8")), withOffsets)}\n`,
    );
  }
  process.exit();
}

const [silt, folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((name) => join(folder, name))
  .filter((path) => /\.([cm]?[jt]s|[jt]sx)$/.test(path) && statSync(path).isFile());
let equal = 0;
let compared = 0;
for (const path of paths) {
  let expected;
  try {
    expected = expectedTree(path, readFileSync(path, "utf8"));
  } catch {
    continue;
  }
  compared++;
  const run = spawnSync(silt, ["parse", "--format", "estree", path], {
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const found =
    run.status === 0 ? difference(JSON.parse(run.stdout), expected) : run.stderr.split("\n")[0] || "crashed";
  if (found) console.log(`${path} ${found}`);
  else equal++;
}
console.log(
  `${equal} of ${compared} files are equal; the reference parsers refuse ${paths.length - compared} more`,
);
process.exitCode = compared > 0 && equal >= 0.999 * compared ? 0 : 1;
