// The memory page must show what silt really emits.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";

const page = fs.readFileSync(new URL("../../docs/native-memory.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);

for (const [language, flag] of [
  ["c", "--emit-c"],
  ["text", "--explain-arenas"],
]) {
  test(`docs/native-memory.md quotes ${flag}`, () => {
    const { stdout } = new Project({ "greet.ts": blocks("ts")[0] }).run([silt, "build", "greet.ts", flag]);
    assert.notEqual(blocks(language).length, 0);
    for (const block of blocks(language)) assert.ok(stdout.includes(block), `no longer printed:\n${block}`);
  });
}
