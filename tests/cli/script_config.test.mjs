// Configurations that are scripts, and the cache of their values.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { letFilesSettle, Project } from "./project.mjs";

// Each configuration adds a letter to a file when it runs, and sets `tabWidth`.
const count = 'fs.appendFileSync(__dirname + "/runs", "x");';
const commonJs = (width) => ({
  ".prettierrc.cjs": `const fs = require("fs"); ${count} exports.tabWidth = ${width};`,
});
const esModule = (imports, width) => ({
  ".prettierrc.mjs": `import fs from "node:fs"; ${imports}; const __dirname = import.meta.dirname; ${count}
    export default { tabWidth: ${width} };`,
});

function widthIn(project, options) {
  const { stdout, stderr } = project.fmt(["--stdin-filepath=a.js"], { input: "{a}", ...options });
  assert.equal(stderr, "");
  return stdout.match(/ +/)[0].length;
}

const optional = (name) => `(() => { try { return require("${name}") } catch { return 3 } })()`;
const dependency = (folder, text) => ({ [`${folder}/package.json`]: "{}", [`${folder}/index.js`]: text });
const [three, five] = ["module.exports = 3", "module.exports = 5"];

// The files before a change that turns the width from 3 to 5, and the files or options of that change.
const changes = {
  "the script": [commonJs(3), commonJs(5)],
  "a required file": [{ ...commonJs('require("./w")'), "w.js": three }, { "w.js": five }],
  "a required JSON file": [{ ...commonJs('require("./w.json")'), "w.json": "3" }, { "w.json": "5" }],
  "a file that comes first in resolution": [
    { ...commonJs('require("./w")'), "w/index.js": three },
    { "w.js": five },
  ],
  "a package that was missing": [commonJs(optional("w")), dependency("node_modules/w", five)],
  "a package's entry": [
    { ...commonJs('require("w")'), ...dependency("node_modules/w", three), "node_modules/w/b.js": five },
    { "node_modules/w/package.json": '{ "main": "b.js" }' },
  ],
  "an import of an import": [
    {
      ...esModule('import w from "./v.mjs"', "w"),
      "v.mjs": 'export { default } from "w"',
      ...dependency("node_modules/w", three),
    },
    { "node_modules/w/index.js": five },
  ],
  "a file that it reads": [{ ...commonJs('+fs.readFileSync(__dirname + "/w")'), w: "3" }, { w: "5" }],
  "a file that it reads by a promise": [
    {
      ...esModule(
        'import { readFile } from "node:fs/promises"',
        '+(await readFile(new URL("w", import.meta.url)))',
      ),
      w: "3",
    },
    { w: "5" },
  ],
  "a file that did not exist": [commonJs('fs.existsSync(__dirname + "/w") ? 5 : 3'), { w: "" }],
  "a folder that it lists": [
    { ...commonJs('1 + 2 * fs.readdirSync(__dirname + "/w").length'), "w/a": "" },
    { "w/b": "" },
  ],
  "a variable": [commonJs("+(process.env.WIDTH ?? 3)"), {}, { env: { WIDTH: "5" } }],
  "an imported variable": [
    esModule('import { env } from "node:process"', '"WIDTH" in env ? 5 : 3'),
    {},
    { env: { WIDTH: "" } },
  ],
  "the current folder": [
    { ...commonJs('process.cwd().endsWith("sub") ? 5 : 3'), sub: null },
    {},
    { cwd: "sub" },
  ],
  "a shared configuration": [
    { ".prettierrc": '"./s.cjs"', "s.cjs": commonJs(3)[".prettierrc.cjs"] },
    { "s.cjs": commonJs(5)[".prettierrc.cjs"] },
  ],
};
for (const [name, [files, change, options]] of Object.entries(changes)) {
  test(`a cached value lasts until a change to ${name}`, async () => {
    const project = new Project(files);
    await letFilesSettle();
    assert.deepEqual([widthIn(project), widthIn(project), project.read("runs")], [3, 3, "x"]);
    project.write(change);
    assert.equal(widthIn(project, options), 5);
  });
}

test("a change that keeps a file's size and time is seen", async () => {
  const project = new Project({ ...commonJs('require("./w")'), "w.js": three });
  const backdate = () => fs.utimesSync(project.path("w.js"), 1000, 1000);
  backdate();
  await letFilesSettle();
  assert.equal(widthIn(project), 3);
  project.write({ "w.js": five });
  backdate();
  assert.equal(widthIn(project), 5);
});

for (const source of [
  "Date.now()",
  "Math.random()",
  'require("node:os")',
  'require("child_process")',
  "Object.keys(process.env)",
  "process.pid",
  'fs.writeFileSync(__dirname + "/w", fs.readFileSync(__dirname + "/w") + "x")',
]) {
  test(`a script that uses ${source} runs each time`, async () => {
    const project = new Project({ ...commonJs(`(${source}, 3)`), w: "" });
    await letFilesSettle();
    assert.deepEqual([widthIn(project), widthIn(project), project.read("runs")], [3, 3, "xx"]);
  });
}

test("a damaged cache, or one that cannot be written, is harmless", async () => {
  const project = new Project(commonJs(3));
  await letFilesSettle();
  widthIn(project);
  const folder = path.join(project.cache, "silt");
  const entry = path.join(folder, fs.readdirSync(folder)[0]);
  const text = fs.readFileSync(entry, "utf8");
  for (const damaged of [text.replace('"tabWidth":3', '"tabWidth":5'), text.slice(0, -9)]) {
    fs.writeFileSync(entry, damaged);
    assert.equal(widthIn(project), 3);
  }
  assert.equal(widthIn(project, { env: { XDG_CACHE_HOME: entry } }), 3);
  assert.equal(project.read("runs"), "xxxx");
});

test("a script runs once for all its files, and what it prints is a warning", () => {
  const project = new Project({ ...commonJs("(console.log(Date.name), 3)"), "a/a.js": "a", "b/b.js": "b" });
  assert.deepEqual(project.fmt(["a", "b"]), {
    status: 0,
    stdout: "a;\nb;\n",
    stderr: "[warn] Node.js printed:\n[warn] Date\n",
  });
  assert.equal(project.read("runs"), "x");
});

for (const [text, message] of [
  ["for (;;);", /stopped after 2 s/],
  ["await new Promise(() => setInterval(() => {}, 100))", /stopped after 2 s/],
]) {
  test(`a script that does not end is stopped: ${text}`, () => {
    const { status, stderr } = new Project({ ".prettierrc.mjs": text, "a.js": "" }).fmt([
      "--script-timeout=2",
      "a.js",
    ]);
    assert.equal(status, 2);
    assert.match(stderr, /\.prettierrc\.mjs/);
    assert.match(stderr, message);
  });
}

test("Bun is started where there is no Node.js, and with neither there is a message", () => {
  const project = new Project({
    ...commonJs(3),
    "a.js": "",
    [`bin/bun${path.extname(process.execPath)}`]: { link: process.execPath },
  });
  const { status, stderr } = project.fmt(["a.js"], { env: { PATH: project.root } });
  assert.equal(status, 2);
  assert.match(stderr, /\.prettierrc\.cjs[^]*Install Node\.js/);
  assert.equal(widthIn(project, { env: { PATH: project.path("bin") } }), 3);
});
