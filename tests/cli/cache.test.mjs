// `--cache` passes over files that are known to be formatted, and never over any other.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { letFilesSettle, messy, posixOnly, Project, silt, tidy, withPrettier } from "./project.mjs";

const usualPlace = "node_modules/.cache/prettier/.prettier-cache";

// The exit code, the files that would change, and those that were passed over.
function check(project, ...words) {
  const { status, stdout, stderr } = project.fmt(["-l", "--cache", "--log-level=debug", ...words, "*.js"]);
  return [status, stdout.split("\n").filter(Boolean), stderr.match(/\S+(?=: known from the cache)/g) ?? []];
}

for (const strategy of ["content", "metadata"]) {
  const flag = `--cache-strategy=${strategy}`;

  test(`by ${strategy}, only formatted files are remembered`, async () => {
    const project = new Project({ "package.json": "{}", "a.js": tidy, "b.js": messy, "c.js": "(" });
    await letFilesSettle();
    assert.deepEqual(check(project, flag), [2, ["b.js"], []]);
    assert.deepEqual(check(project, flag), [2, ["b.js"], ["a.js"]]);
    assert.match(
      project.fmt(["-w", "--cache", flag, "."]).stdout,
      /^a\.js \d+ms \(unchanged\) \(cached\)\nb\.js \d+ms\n/,
    );
    assert.deepEqual(check(project, flag), [2, [], ["a.js", "b.js"]]);
    assert.ok(fs.existsSync(project.path(usualPlace)));
  });

  test(`by ${strategy}, an edit that keeps the size and the time is seen`, async () => {
    const project = new Project({ "a.js": "a + b;\n" });
    const backdate = () => fs.utimesSync(project.path("a.js"), 1000, 1000);
    backdate();
    await letFilesSettle();
    check(project, flag);
    assert.deepEqual(check(project, flag), [0, [], ["a.js"]]);
    project.write({ "a.js": "a+  b;\n" });
    backdate();
    assert.deepEqual(check(project, flag), [1, ["a.js"], []]);
  });
}

test("a change to any source of options is seen", () => {
  for (const [files, ...flags] of [
    [{ ".prettierrc": "semi: false" }],
    [{ ".prettierrc": "overrides: [{ files: a.js, options: { tabWidth: 3 } }]" }],
    [{ ".editorconfig": "[*]\nindent_style = tab" }],
    [{}, "--single-quote"],
  ]) {
    const project = new Project({ "a.js": tidy });
    check(project);
    project.write(files);
    assert.deepEqual(check(project, ...flags), [1, ["a.js"], []]);
  }
});

test("a file that was not verified is not passed over by --verify", () => {
  const project = new Project({ "a.js": tidy });
  check(project);
  assert.deepEqual([check(project, "--verify")[2], check(project, "--verify")[2]], [[], ["a.js"]]);
});

test("a file that a plugin has a part in is checked each time", () => {
  const plugin = `import fs from "node:fs"; import { parsers as own } from "prettier/plugins/babel";
    export const parsers = { babel: { ...own.babel, preprocess: (text) => text + fs.readFileSync("tail") } };`;
  const project = new Project({ ...withPrettier, "a.js": tidy, "p.mjs": plugin, tail: "" });
  check(project);
  assert.deepEqual(check(project, "--plugin=./p.mjs"), [0, [], []]);
  project.write({ tail: "more" });
  assert.deepEqual(check(project, "--plugin=./p.mjs"), [1, ["a.js"], []]);
});

test("a damaged cache counts as empty, and is made anew", () => {
  const project = new Project({ "package.json": "{}", "a.js": tidy });
  check(project);
  const text = project.read(usualPlace);
  for (const damaged of ["", "\0garbage", text.slice(0, 60), text.replace(/."\]/, 'x"]')]) {
    project.write({ [usualPlace]: damaged });
    assert.deepEqual([check(project), check(project)[2]], [[0, [], []], ["a.js"]]);
  }
});

test("--cache-location never replaces a file of another kind", () => {
  const project = new Project({ "a.js": tidy, "data.json": "[[1]]", folder: null });
  check(project, "--cache-location=deep/er/cache");
  assert.deepEqual(check(project, "--cache-location=deep/er/cache")[2], ["a.js"]);
  for (const [place, status, message] of [
    ["data.json", 0, /holds something else/],
    ["a.js/cache", 0, /Unable to save the cache/],
    ["folder", 1, /names a folder/],
  ]) {
    const result = project.fmt(["-l", "--cache", `--cache-location=${place}`, "a.js"]);
    assert.equal(result.status, status);
    assert.match(result.stderr, message);
  }
  assert.equal(project.read("data.json"), "[[1]]");
});

test("runs at the same time leave a cache that works", posixOnly, () => {
  const names = Array.from({ length: 8 }, (_, index) => `${index}.js`);
  const project = new Project({ ...Object.fromEntries(names.map((name) => [name, tidy])), "z.js": messy });
  project.run(["sh", "-c", 'for file in *.js; do "$0" fmt -l --cache "$file" & done; wait', silt]);
  const [status, different, known] = check(project);
  assert.deepEqual([status, different], [1, ["z.js"]]);
  assert.deepEqual(check(project)[2], names);
  assert.ok(known.every((name) => names.includes(name)));
});

test("silt and Prettier can take turns with one cache file", () => {
  const project = new Project({ ...withPrettier, "package.json": "{}", "a.js": tidy, "b.js": messy });
  check(project);
  const theirs = project.run([
    process.execPath,
    "node_modules/prettier/bin/prettier.cjs",
    "-l",
    "--cache",
    "*.js",
  ]);
  assert.deepEqual([theirs.status, theirs.stdout], [1, "b.js\n"]);
  assert.deepEqual(check(project), [1, ["b.js"], []]);
});
