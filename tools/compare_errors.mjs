#!/usr/bin/env node
// Confirms the verdicts in tests/semantic/errors with Acorn (JavaScript) and TypeScript's compiler.
// Each statement of a line of regular expressions is judged alone.
import { readFileSync, readdirSync } from "node:fs";
import { parse } from "acorn";
import ts from "typescript";

// Errors about what the cases leave undeclared, or about types.
const typeErrors = new Set([2304, 2307, 2318, 2664, 2882]);

/** @type {(name: string, source: string) => boolean} */
function typeScriptAccepts(name, source) {
  /** @type {ts.CompilerOptions} */
  const options = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.Preserve,
    noLib: true,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const text = name.endsWith(".mts") ? `${source}\nexport {};` : source;
  const library = "interface Array<T> { [index: number]: T; length: number }";
  host.readFile = (path) => ({ [name]: text, "library.d.ts": library })[path];
  const program = ts.createProgram([name, "library.d.ts"], options, host);
  const file = program.getSourceFile(name);
  const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  return errors.every((error) => typeErrors.has(error.code));
}

/** @type {(name: string, source: string) => boolean} */
function accepts(name, source) {
  if (/\.m?tsx?$/.test(name)) return typeScriptAccepts(name, source);
  if (name === "a.js") return accepts("a.mjs", source) || accepts("a.cjs", source);
  try {
    const sourceType = name === "a.mjs" ? "module" : name === "a.cjs" ? "commonjs" : "script";
    return Boolean(parse(source, { ecmaVersion: "latest", sourceType }));
  } catch {
    return false;
  }
}

const folder = new URL("../tests/semantic/errors/", import.meta.url);
let total = 0;
let disputed = 0;
for (const topic of readdirSync(folder).filter((name) => name.endsWith(".txt"))) {
  let name = "";
  for (const line of readFileSync(new URL(topic, folder), "utf8").split("\n")) {
    if (/^\[.*\]$/.test(line)) name = line.slice(1, -1);
    if (/^(#|$|\[.*\]$)/.test(line)) continue;
    for (const source of topic === "regexps.txt" ? line.split("; ") : [line]) {
      total++;
      if (accepts(name, source.replaceAll("§", "")) !== source.includes("§")) continue;
      disputed++;
      console.log(`${topic} [${name}] ${source}`);
    }
  }
}
console.log(`${total - disputed} of ${total} verdicts confirmed`);
process.exitCode = disputed === 0 ? 0 : 1;
