// Writes runtime/regexp/property_tables.h from the answers of the Node that runs this script, for the names that
// `silt check` knows.
// Usage: node tools/generate_runtime_properties.mjs | clang-format > runtime/regexp/property_tables.h
import { readFileSync } from "node:fs";

const header = readFileSync(new URL("../src/semantic/check/unicode_properties.h", import.meta.url), "utf8");
/** @param {string} table */
const namesIn = (table) => header.split(`${table} =`)[1].split(";")[0].match(/\w+/g) ?? [];

const firstSurrogate = 0xd800;
const afterSurrogates = 0xe000;
const end = 0x110000;
let everything = "";
for (let code = 0; code < end; code++)
  everything += String.fromCodePoint(code >> 11 === firstSurrogate >> 11 ? 0xd7ff : code);

/** The code point at a position of `everything`. @param {number} at */
const codeAt = (at) => (at <= 0x10000 ? at : 0x10000 + (at - 0x10000) / 2);

/** Where membership starts and ends, in turn. @param {string} name */
function bounds(name) {
  const runs = new RegExp(`\\p{${name}}+`, "gu");
  /** @param {number} from @param {number} to */
  const within = (from, to) =>
    [...everything.slice(from, to).matchAll(runs)].flatMap((run) => [
      from + run.index,
      from + run.index + run[0].length,
    ]);
  const surrogates = "\ud800".match(runs) ? [firstSurrogate, afterSurrogates] : [];
  const all = [
    ...within(0, firstSurrogate),
    ...surrogates,
    ...within(afterSurrogates, everything.length),
  ].map(codeAt);
  return all.filter((bound, i) => bound !== all[i - 1] && bound !== all[i + 1]);
}

/** Five bits a character, the highest first; all but the last have the sixth set. @param {number} step @returns {string} */
const encode = (step, more = 0) =>
  (step >= 32 ? encode(step >> 5, 32) : "") + String.fromCharCode(48 + more + (step % 32));

/** @type {Map<string, string[]>} */
const rows = new Map();
/** @param {string[]} names which all mean the same */
function add(...names) {
  const steps = bounds(names[0])
    .map((bound, i, all) => encode(bound - (all[i - 1] ?? 0)))
    .join("");
  rows.set(steps, [...(rows.get(steps) ?? []), ...names]);
}
for (const name of namesIn("kBinaryProperties")) add(name);
for (const name of namesIn("kGeneralCategories")) add(name, `gc=${name}`);
for (const name of namesIn("kScripts")) for (const key of ["sc", "scx"]) add(`${key}=${name}`);

/** @param {string} text */
const literal = (text) =>
  (text.match(/.{1,90}/g) ?? [""]).map((part) => `"${part.replace(/[\\?]/g, "\\$&")}"`).join("\n");

console.log(`// Written by tools/generate_runtime_properties.mjs for Unicode ${process.versions.unicode}.

// The steps lead from each bound of a set to the next; silt_property_set reads them.
static const struct {
  const char *names, *steps;
} silt_properties[] = {
${[...rows].map(([steps, names]) => `{${literal(`,${names.join(",")},`)}, ${literal(steps)}},`).join("\n")}
};`);
