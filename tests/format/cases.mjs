// Small inputs with their expected results, in cases/LANGUAGE/CONSTRUCT.txt. Each case is a heading, an input, and
// a result:
//
//   @@@ a title | a.css | {"printWidth": 40}
//   a{b:c}
//   @@@ output
//   a {
//     b: c;
//   }
//
// The file name and the options may be left out; the name then follows from the folder's. The result is one of
//   @@@ output    Prettier's text. Leave it out, and `node tests/format/record.mjs` writes it.
//   @@@ differs   silt's text, where it departs from Prettier on purpose.
//   @@@ error     silt's message, as `Message (line:column)`.
// Cases run with --verify, unless their options have `"verify": false`.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("cases/", import.meta.url));
const extensions = {
  angular: "component.html",
  handlebars: "hbs",
  markdown: "md",
  typescript: "ts",
  embedded: "js",
  plugins: "ts",
};

// The files whose path below cases/ starts with one of the filters, or all of them.
export function caseFiles(filters = []) {
  return fs
    .readdirSync(root)
    .flatMap((folder) => fs.readdirSync(path.join(root, folder)).map((name) => `${folder}/${name}`))
    .filter((file) => filters.length === 0 || filters.some((filter) => file.startsWith(filter)));
}

export function readCases(file) {
  const folder = path.dirname(file);
  const [, ...pieces] = fs.readFileSync(path.join(root, file), "utf8").split(/^@@@ (.*)\n/m);
  const cases = [];
  for (let i = 0; i < pieces.length; i += 2) {
    const [heading, text] = pieces.slice(i, i + 2);
    if (["output", "differs", "error"].includes(heading)) {
      Object.assign(cases.at(-1), { kind: heading, expected: text });
      continue;
    }
    const [title, ...fields] = heading.split(" | ");
    const name = fields.find((field) => !field.startsWith("{")) ?? `a.${extensions[folder] ?? folder}`;
    const { verify = true, ...options } = JSON.parse(fields.find((field) => field.startsWith("{")) ?? "{}");
    cases.push({ heading, title, name, options, verify, input: text, kind: "output" });
  }
  return cases;
}

// A text that lacks a final line break is stored with one.
export const withFinalBreak = (text) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

export function writeCases(file, cases) {
  const texts = cases.map((item) => `@@@ ${item.heading}\n${item.input}@@@ ${item.kind}\n${item.expected}`);
  fs.writeFileSync(path.join(root, file), texts.join(""));
}
