#!/usr/bin/env node
// Compares what each reference resolves to with @typescript-eslint/scope-manager, for all sources in a folder.
//   node tools/compare_bindings.mjs build/debug/tests/semantic/print_bindings FOLDER
// Exits with 1 if fewer than 99.9% of the references that either side finds agree.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { analyze } from "@typescript-eslint/scope-manager";
import { parse } from "@typescript-eslint/typescript-estree";

/** @typedef {{ usage: string, declarations: number[] }} Reference by the UTF-16 offset of its identifier */

/** @type {(path: string, source: string) => Map<number, Reference>} */
function expectedReferences(path, source) {
  const tree = parse(source, { range: true, filePath: path, jsx: !/\.[cm]?ts$/.test(path) });
  const manager = analyze(tree, { sourceType: "module", lib: [], jsxPragma: null });
  const references = new Map();
  for (const reference of manager.scopes.flatMap((scope) => scope.references)) {
    const start = reference.identifier.range[0];
    const declarations = reference.resolved?.identifiers.map((name) => name.range[0]) ?? [];
    // To silt, a declaration with an initializer is no reference, and `as const` names nothing.
    if (declarations.includes(start) || reference.identifier.name === "const") continue;
    references.set(start, {
      usage: (reference.isRead() ? "r" : "") + (reference.isWrite() ? "w" : ""),
      declarations,
    });
  }
  return references;
}

// Scope-manager keeps a value and a type of one name in one variable, so silt's may be a part of it.
/** @type {(ours?: Reference, theirs?: Reference) => boolean} */
const agree = (ours, theirs) =>
  ours !== undefined &&
  ours.usage === theirs?.usage &&
  (ours.declarations.length === 0) === (theirs.declarations.length === 0) &&
  ours.declarations.every((start) => theirs.declarations.includes(start));

const [probe, folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((name) => join(folder, name))
  .filter((path) => /\.([cm]?[jt]s|[jt]sx)$/.test(path) && statSync(path).isFile());
let total = 0;
let agreed = 0;
for (const path of paths) {
  const source = readFileSync(path, "utf8");
  const theirs = expectedReferences(path, source);
  /** @type {Map<number, Reference>} */
  const ours = new Map(JSON.parse(execFileSync(probe, [path], { encoding: "utf8", maxBuffer: 1 << 30 })));
  for (const start of new Set([...ours.keys(), ...theirs.keys()])) {
    // Only silt counts a closing tag as a reference, which a rename needs.
    if (!theirs.has(start) && source.startsWith("</", start - 2)) continue;
    total++;
    if (agree(ours.get(start), theirs.get(start))) {
      agreed++;
    } else {
      const sides = JSON.stringify({ silt: ours.get(start), scopeManager: theirs.get(start) });
      console.log(
        `${path}:${source.slice(0, start).split("\n").length} ${source.slice(start, start + 30).split("\n")[0]} ${sides}`,
      );
    }
  }
}
console.log(
  `${agreed} of ${total} references agree (${((100 * agreed) / total).toFixed(3)}%) in ${paths.length} files`,
);
process.exitCode = agreed >= 0.999 * total ? 0 : 1;
