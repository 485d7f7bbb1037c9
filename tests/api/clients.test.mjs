// Real users of Prettier's API and command.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { messy, tidy } from "../cli/project.mjs";
import { install } from "./installed.mjs";

const project = install(
  {
    ".prettierrc": "singleQuote: true",
    ".gitignore": "node_modules",
    ".lintstagedrc": '{ "*.ts": "prettier --write" }\n',
    "eslint.config.cjs": `module.exports = [{ plugins: { prettier: require("eslint-plugin-prettier") }, rules: { "prettier/prettier": "error" } }];`,
    "schema.json":
      '{ "title": "Point", "properties": { "x": { "enum": ["a"] } }, "additionalProperties": false }',
    "typed.mts": `
      import prettier, { format, formatSync, doc, type Options, type Plugin, type Doc } from "prettier";
      import * as babel from "prettier/plugins/babel";
      const options: Options = { parser: "babel", plugins: [babel as Plugin] };
      const line: Doc = doc.builders.line;
      export const texts: string[] = [await format("a", options), formatSync("a"), prettier.version, String(line)];
      // @ts-expect-error
      format("a", { semi: "no" });`,
  },
  { withClients: true },
);
const expected = tidy.replaceAll('"', "'");

function run(...words) {
  const result = project.run(words);
  assert.equal(result.status, 0, result.stdout + result.stderr);
  return result.stdout;
}
const tool = (...words) => run("npx", "--no-install", ...words);

run("git", "init", "--quiet");
run(
  "git",
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.com",
  "commit",
  "--quiet",
  "--allow-empty",
  "-m",
  "start",
);

test("the command is silt's executable, under Prettier's name and version", () => {
  assert.equal(fs.readFileSync(project.path("node_modules/.bin/prettier")).toString("latin1", 1, 4), "ELF");
  assert.equal(run("node_modules/.bin/prettier", "--version"), "3.10.3\n");
  assert.equal(run("node", "node_modules/prettier/bin/prettier.cjs", "--version"), "3.10.3\n");
  assert.equal(
    run("npm", "ls", "--all", "--parseable", "prettier").match(/node_modules\/prettier$/gm).length,
    1,
  );
});

test("a file that silt cannot format is still handed off", () => {
  fs.writeFileSync(project.path("a.js.flow"), "type A={|a:1|}");
  assert.equal(tool("prettier", "a.js.flow"), "type A = {| a: 1 |};\n");
});

test("eslint-plugin-prettier reports and fixes", () => {
  fs.writeFileSync(project.path("linted.js"), 'a( "b" );\n');
  const [{ messages }] = JSON.parse(
    project.run(["npx", "--no-install", "eslint", "--format=json", "linted.js"]).stdout,
  );
  assert.deepEqual(
    messages.map(({ message, column }) => [message, column]),
    [["Replace `·\"b\"·` with `'b'`", 3]],
  );
  tool("eslint", "--fix", "linted.js");
  assert.equal(project.read("linted.js"), "a('b');\n");
});

for (const words of [["lint-staged"], ["pretty-quick", "--staged"]]) {
  test(`${words[0]} formats what is staged`, () => {
    const name = `${words[0]}.ts`;
    fs.writeFileSync(project.path(name), messy);
    run("git", "add", name);
    tool(...words);
    assert.equal(run("git", "show", `:${name}`), expected);
  });
}

test("a code generator formats its output", () => {
  const generated = tool("json2ts", "--bannerComment=", "schema.json");
  assert.equal(generated, 'export interface Point {\n  x?: "a";\n}\n');
});

test("tsc accepts a program written against Prettier's types", () => {
  tool("tsc", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts");
});
