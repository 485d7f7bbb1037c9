// Regular expressions against Node's, on seeded patterns that one compiled program reads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";
import { pattern } from "./generator/corners.mjs";
import { Generator } from "./generator/program.mjs";

const source = `import { readFileSync } from "node:fs";
for (const [source, flags, text] of JSON.parse(readFileSync(0, "utf8"))) {
  try {
    const expression = new RegExp(\`\${source}\`, \`\${flags}\`);
    const subject = \`\${text}\`;
    const match = expression.exec(subject);
    console.log(JSON.stringify([source, flags, match, match?.index, subject.split(expression), subject.replace(expression, "<$1>")]));
  } catch {
    console.log(JSON.stringify([source, flags]));
  }
}
`;

test("generated patterns match as in Node, and the same ones are refused", () => {
  const g = new Generator(1);
  const scraps = [
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "{1}",
    "\\",
    "-",
    "^",
    "?",
    "\\c",
    "\\k",
    "\\u{61}",
    "\\x4",
    "\\08",
    "\\p{Ll}",
    "(?<n>a)",
    "\\k<n>",
    "\\W",
    "a",
    "é",
    "σ",
    "😀",
  ];
  const cases = g.repeat(6000, () => [
    g.chance(0.7) ? pattern(g, 2) : g.repeat(1 + g.below(5), () => g.pick(scraps)).join(""),
    g.pick(["", "g", "i", "gm", "y", "gs", "u", "giu"]),
    g.repeat(g.below(9), () => g.pick(["a", "a", "b", "t", "o", "O", "1", " ", "\n", "É", "ς"])).join(""),
  ]);
  const project = new Project({ "app.mjs": source });
  const [got, wanted] = [[silt, "run", "--sanitize"], [process.execPath]].map((command) =>
    project.run([...command, "app.mjs"], { input: JSON.stringify(cases) }),
  );
  assert.equal(got.stderr, "");
  const lines = got.stdout.split("\n");
  wanted.stdout.split("\n").forEach((line, i) => assert.equal(lines[i], line, JSON.stringify(cases[i])));
});
