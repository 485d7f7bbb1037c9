// Windows' own ways of naming and locking files.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test as testAnywhere } from "node:test";
import { canLink, isWindows, messy, Project, silt, tidy } from "../cli/project.mjs";

const test = (name, body) => testAnywhere(name, { skip: !isWindows }, body);
const listed = (...names) => ({ status: 1, stdout: names.map((name) => `${name}\n`).join(""), stderr: "" });

test("backslashes part the names of files, folders, globs and negations", () => {
  const project = new Project({ "src/a.js": messy, "src/gen/b.js": messy });
  for (const words of [["src\\a.js"], [".\\src\\*.js"], ["src\\", "!src\\gen"], ["src\\gen\\..\\a.js"]]) {
    assert.deepEqual(project.fmt(["-l", ...words]), listed("src/a.js"), words.join(" "));
  }
});

test("each spelling of an absolute path meets the same ignore file and overrides", () => {
  const project = new Project({
    ".prettierignore": "/src/gen",
    ".prettierrc": JSON.stringify({ overrides: [{ files: "src/*.js", options: { semi: false } }] }),
    "src/a.js": "a;\n",
    "src/gen/b.js": messy,
  });
  const folder = project.path("src");
  for (const spelling of [
    folder,
    folder.replaceAll("\\", "/"),
    folder[0].toLowerCase() + folder.slice(1),
    path.join(project.root.toUpperCase(), "src"),
    folder.slice("C:".length),
    `${folder.slice(0, "C:".length)}src`,
    path.toNamespacedPath(folder),
    `${folder}\\**\\*.js`,
  ]) {
    assert.deepEqual(project.fmt(["-l", spelling]), listed("src/a.js"), spelling);
  }
});

test("files on a share are found and rewritten", (context) => {
  const project = new Project({ ".prettierrc": "semi: false", "src/a.js": "a;" });
  const shared = `\\\\localhost\\${project.root.replace(":", "$")}`;
  if (!fs.existsSync(shared)) return context.skip("The drive is not shared.");
  assert.equal(project.fmt(["-w", `${shared}\\src`]).status, 0);
  assert.equal(project.read("src/a.js"), "a\n");
});

test("a file with the name of a device is a file", () => {
  const project = new Project({ "aux.js": messy });
  assert.equal(project.fmt(["-w", "."]).status, 0);
  assert.deepEqual(project.files(), { "aux.js": tidy });
});

test("a junction is not followed", (context) => {
  const project = new Project({ "src/a.js": messy });
  if (!canLink) return context.skip("This system makes no links.");
  fs.symlinkSync(project.root, project.path("src/loop"), "junction");
  assert.deepEqual(project.fmt(["-l", "."]), listed("src/a.js"));
});

test("a file that another program has locked is reported and left alone", () => {
  const project = new Project({ "a.js": messy, "b.js": messy });
  const shareNothing = 0x10000000; // libuv's UV_FS_O_EXLOCK
  const held = fs.openSync(project.path("a.js"), fs.constants.O_RDONLY | shareNothing);
  const { status, stderr } = project.fmt(["-w", "."]);
  fs.closeSync(held);
  assert.deepEqual([status, project.files()], [2, { "a.js": messy, "b.js": tidy }]);
  assert.match(stderr, /Unable to read file "a\.js"/);
});

test("a script configuration runs in a folder whose name a shell would misread", () => {
  const folder = "a&b %PATH% ^(日本)";
  const project = new Project({ [`${folder}/.prettierrc.mjs`]: "export default { semi: false }" });
  const outcome = project.fmt(["--stdin-filepath=a.js"], { cwd: folder, input: "a;" });
  assert.deepEqual(outcome, { status: 0, stdout: "a\n", stderr: "" });
});

test("`build` and `run` say where they work", () => {
  for (const command of ["build", "run"]) {
    const { status, stderr } = new Project({ "a.ts": "" }).run([silt, command, "a.ts"]);
    assert.equal(status, 2);
    assert.match(stderr, /Linux or macOS/);
  }
});
