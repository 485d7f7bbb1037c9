// What `silt fmt` does that Prettier does not, or does otherwise.
import assert from "node:assert/strict";
import test from "node:test";
import { messy, posixOnly, Project, silt, tidy, withPrettier } from "./project.mjs";

const quiet = (status, stdout = "") => ({ status, stdout, stderr: "" });

test("a syntax error has a place and a frame, and other files go on", () => {
  const project = new Project({ "a.js": "let a = 1;\nlet = = 2;\n", "b.js": messy });
  const { status, stderr } = project.fmt(["-w", "."]);
  assert.equal(status, 2);
  assert.match(
    stderr,
    /^\[error\] a\.js: SyntaxError: .* \(2:7\)\n(.*\n)*\[error\] > 2 \| let = = 2;\n\[error\] +\| +\^/,
  );
  assert.deepEqual(project.files(), { "a.js": "let a = 1;\nlet = = 2;\n", "b.js": tidy });
});

test("--check names its own command", () => {
  assert.equal(
    new Project({ "a.js": messy }).fmt(["-c", "."]).stderr,
    "[warn] a.js\n[warn] Code style issues found in the above file. Run `silt fmt --write` to fix.\n",
  );
});

test("an unknown flag suggests the nearest", () => {
  assert.deepEqual(new Project().fmt(["--wirte", "."]), {
    status: 1,
    stdout: "",
    stderr: "[error] Unknown option --wirte. Did you mean --write?\n",
  });
});

test("--help lists flags and examples", () => {
  assert.match(new Project().fmt(["--help"]).stdout, /--trailing-comma <all\|es5\|none>[^]*Examples:/);
});

test("an editor's buffer in an unknown language comes back as it is", () => {
  assert.deepEqual(new Project().fmt(["-u", "--stdin-filepath=a.xyz"], { input: "a{}" }), quiet(0, "a{}"));
});

test("--support-info lists languages and options", () => {
  const { languages, options } = JSON.parse(new Project().fmt(["--support-info"]).stdout);
  assert.ok(languages.find(({ parsers }) => parsers[0] === "typescript").extensions.includes(".mts"));
  const defaults = Object.fromEntries(options.map((option) => [option.name, option.default]));
  assert.deepEqual(
    [defaults.printWidth, defaults.semi, defaults.useTabs, defaults.trailingComma, defaults.cursorOffset],
    [80, true, false, "all", -1],
  );
});

test("--debug-check fails on text that a second formatting changes", () => {
  const growing = `export const languages = [{ name: "g", extensions: [".g"], parsers: ["g"] }];
    export const parsers = { g: { astFormat: "g", parse: (text) => ({ text }), locStart: () => 0, locEnd: () => 0 } };
    export const printers = { g: { print: ({ node }) => node.text + "+" } };`;
  const project = new Project({ ...withPrettier, "g.mjs": growing, "a.g": "a" });
  const { status, stderr } = project.fmt(["--debug-check", "--plugin=./g.mjs", "a.g"]);
  assert.equal(status, 2);
  assert.match(stderr, /a\.g: Formatting it a second time changes it again/);
});

test("a fault in a configuration file has its place", () => {
  const { stderr } = new Project({ ".prettierrc.json": '{\n  "semi" false }', "a.js": "" }).fmt(["a.js"]);
  assert.match(stderr, /\.prettierrc\.json[^]*\(2:10\)/);
});

test("settings that Prettier drops in silence are dropped with a warning", () => {
  for (const line of ["indent_size: 3", "[*.md] # prose", "// note"]) {
    const project = new Project({ ".editorconfig": `[*]\r\nindent_size=3\r\n${line}`, "a.js": messy });
    const { status, stdout, stderr } = project.fmt(["a.js"]);
    assert.deepEqual([status, stdout], [0, tidy]);
    assert.match(stderr, /^\[warn\] Ignored ".*\.editorconfig".*line 3 /);
  }
  const project = new Project({ "package.json": '{"prettier": {"semi": false},\n}', "a.js": messy });
  const { status, stdout, stderr } = project.fmt(["a.js"]);
  assert.deepEqual([status, stdout], [0, tidy]);
  assert.match(stderr, /^\[warn\] .*package\.json[^]*ignored/);
});

test("an ignore file may end its lines with carriage returns", () => {
  const project = new Project({
    ".prettierignore": "a.js\rb.js\r",
    "a.js": messy,
    "b.js": messy,
    "c.js": messy,
  });
  assert.deepEqual(project.fmt(["-l", "."]), quiet(1, "c.js\n"));
});

test("--diff prints a patch that gives the formatted text", posixOnly, () => {
  const lines = Array.from({ length: 60 }, (_, i) => (i % 17 === 3 ? `f( ${i} )` : `f(${i});`)).join("\n");
  const files = { "src/a b.js": lines, "b.js": messy, "c.js": tidy, "crlf.js": "a;\r\n", "blank.js": "\n" };
  const [patched, written] = [new Project(files), new Project(files)];
  const diff = patched.fmt(["--diff", "."]);
  assert.equal(diff.status, 1);
  assert.deepEqual(patched.files(), files);
  assert.equal(patched.run(["git", "apply"], { input: diff.stdout }).status, 0);
  written.fmt(["-w", "."]);
  assert.deepEqual(patched.files(), written.files());
});

test("colour follows the terminal and NO_COLOR", posixOnly, () => {
  const project = new Project({ "a.js": messy });
  const onTerminal = (env) =>
    project.run(["script", "-qec", '"$SILT" fmt --diff a.js', "/dev/null"], { env: { SILT: silt, ...env } });
  assert.match(onTerminal({}).stdout, /\x1b\[31m-if/);
  // A slow machine also shows its progress.
  const plain = onTerminal({ NO_COLOR: "1" }).stdout.replace("1 of 1 files\r\x1b[K", "");
  assert.match(plain, /^[^\x1b]*-if[^\x1b]*$/);
  assert.doesNotMatch(project.fmt(["--diff", "a.js"]).stdout, /\x1b/);
});

test("a long run shows progress on a terminal only", posixOnly, () => {
  const slow = "module.exports = new Promise((done) => setTimeout(done, 600, { semi: Date.now() > 0 }))";
  const project = new Project({ ".prettierrc.cjs": slow, "a.js": tidy });
  const { stdout } = project.run(["script", "-qec", '"$SILT" fmt -l a.js', "/dev/null"], {
    env: { SILT: silt },
  });
  assert.equal(stdout, "1 of 1 files\r\x1b[K");
  assert.deepEqual(project.fmt(["-l", "a.js"]), quiet(0));
});

test("output is the same at every thread count", () => {
  const large = `/* ${"x".repeat(200_000)} */ ${messy}`;
  const texts = [messy, tidy, "(", messy.repeat(300)];
  const project = new Project(
    Object.fromEntries(
      Array.from({ length: 60 }, (_, i) => [`${i % 7}/${i}.js`, i % 25 === 9 ? large : texts[i % 4]]),
    ),
  );
  for (const flags of [[], ["-c"], ["--diff"]]) {
    const alone = project.fmt([...flags, "--threads=1", "."]);
    assert.equal(alone.status, 2);
    for (const threads of [2, 9])
      assert.deepEqual(project.fmt([...flags, `--threads=${threads}`, "."]), alone);
  }
});

test("--cursor-offset reports the new place on standard error", () => {
  const result = new Project().fmt(["--stdin-filepath=a.js", "--cursor-offset=6"], { input: "f(    abc )" });
  assert.deepEqual(result, { status: 0, stdout: "f(abc);\n", stderr: "2\n" });
});
