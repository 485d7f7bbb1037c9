// What each system does in its own way, and must do with the same result.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { messy, Project, silt, tidy } from "../cli/project.mjs";

const quietly = ["--write", "--log-level=warn"];
const succeeded = { status: 0, stdout: "", stderr: "" };

test("names in any script are found, named and rewritten", () => {
  const names = ["a b/c'd.js", "Ελλάδα/файл.js", "日本語/😀.js"];
  const project = new Project(Object.fromEntries(names.map((name) => [name, messy])));
  assert.deepEqual(project.fmt(["-l", "."]).stdout.trim().split("\n").sort(), names);
  assert.deepEqual(project.fmt([...quietly, ...names]), succeeded);
  for (const name of names) assert.equal(project.read(name), tidy);
});

test("a path of several hundred characters is found and rewritten, with its configuration", () => {
  const folder = `${"long".repeat(20)}/`.repeat(7);
  const project = new Project({ [`${folder}a.js`]: "a;", [`${folder}.prettierrc`]: "semi: false" });
  assert.deepEqual(project.fmt([...quietly, "."]), succeeded);
  assert.equal(project.read(`${folder}a.js`), "a\n");
});

test("the standard streams pass every byte unchanged", () => {
  const input = "// é\x1a日本\r\na;\r\n";
  const project = new Project();
  assert.equal(project.fmt(["--parser=babel", "--end-of-line=crlf"], { input }).stdout, input);
  assert.equal(project.fmt(["--parser=babel"], { input }).stdout, input.replaceAll("\r", ""));
  assert.doesNotMatch(project.run([silt, "--help"]).stdout, /\r/);
});

test("a file that another program holds open is rewritten, longer or shorter, and nothing is left behind", () => {
  for (const text of [messy, messy + "\n".repeat(40)]) {
    const project = new Project({ "a.js": text });
    const held = fs.openSync(project.path("a.js"), "r");
    const outcome = project.fmt([...quietly, "a.js"]);
    fs.closeSync(held);
    assert.deepEqual([outcome, project.files()], [succeeded, { "a.js": tidy }]);
  }
});

test(
  "a read-only file is reported and left alone",
  { skip: process.getuid?.() === 0 && "Root may write it." },
  () => {
    const project = new Project({ "a.js": messy, "b.js": messy });
    fs.chmodSync(project.path("a.js"), 0o444);
    const { status, stderr } = project.fmt([...quietly, "."]);
    assert.deepEqual([status, project.files()], [2, { "a.js": messy, "b.js": tidy }]);
    assert.match(stderr, /Unable to write file "a\.js"/);
  },
);

test("a file that needs no change, or has an error, is not touched", () => {
  const project = new Project({ "a.js": tidy, "b.js": "(" });
  const versions = () =>
    ["a.js", "b.js"].map((name) => fs.statSync(project.path(name))).map(({ ino, mtimeMs }) => [ino, mtimeMs]);
  const before = versions();
  assert.equal(project.fmt([...quietly, "."]).status, 2);
  assert.deepEqual(versions(), before);
});

test("where case is ignored, a file keeps the case of its name", (context) => {
  const project = new Project({ "Src/Name.js": messy });
  if (!fs.existsSync(project.path("SRC"))) return context.skip("This file system minds case.");
  assert.deepEqual(project.fmt([...quietly, "SRC/NAME.js"]), succeeded);
  assert.deepEqual(project.files(), { "Src/Name.js": tidy });
});

test("a configuration whose name is in another case applies alike to a glob and to a named file", () => {
  const project = new Project({ ".PrettierRC": "semi: false", "a.js": "a;" });
  const expected = fs.existsSync(project.path(".prettierrc")) ? "a\n" : "a;\n";
  assert.deepEqual([project.fmt(["*.js"]).stdout, project.fmt(["a.js"]).stdout], [expected, expected]);
});

test("deep nesting is formatted on every thread, and refused past the limit", () => {
  const nested = (depth) => `${"(".repeat(depth)}a${")".repeat(depth)}`;
  const project = new Project({ "a.js": nested(3000), "b.js": nested(3000), "c.js": nested(200_000) });
  for (const threads of [1, 3]) {
    const { status, stdout, stderr } = project.fmt([`--threads=${threads}`, "."]);
    assert.deepEqual([status, stdout], [2, "a;\na;\n"]);
    assert.match(stderr, /c\.js: SyntaxError: .*[Nn]est/);
  }
});

test(
  "the add-on formats on both kinds of thread, and reports errors",
  { skip: !process.env.SILT_ADDON },
  async () => {
    const addon = { exports: {} };
    process.dlopen(addon, path.resolve(process.env.SILT_ADDON));
    const { open, ask, askSync } = addon.exports;
    const project = new Project({ ".prettierrc": "semi: false" });
    const workspace = open(JSON.stringify({ folder: project.root, useConfig: true }));
    const request = JSON.stringify({ task: "format", path: project.path("a.js"), options: {} });
    const bare = tidy.replace(";", "");
    assert.equal(askSync(workspace, request, messy)[1], bare);
    const answers = await Promise.all([messy, "("].map((text) => ask(workspace, request, text)));
    assert.equal(answers[0][1], bare);
    assert.deepEqual(JSON.parse(answers[1][0]).start, { line: 1, column: 2 });
    assert.throws(() => open(1), /cannot take/);
  },
);
