// How `silt check` finds files and reports. Which programs it refuses is tested in tests/semantic.
import assert from "node:assert/strict";
import test from "node:test";
import { isWindows, Project, silt } from "./project.mjs";

const check = (files, words = [], options = {}) => new Project(files).run([silt, "check", ...words], options);
const twice = "let a;\nvar a;\n";

test("a clean project passes, and ignored files and other languages are left out", () => {
  const files = {
    "a.ts": "let a: 1;",
    "b/c.jsx": "<a />",
    "d.js": twice,
    ".gitignore": "d.js",
    "e.json": "{",
  };
  assert.deepEqual(check({ ...files, "node_modules/f.js": twice }), {
    status: 0,
    stdout: "",
    stderr: "No syntax errors in 2 files. Types were not checked.\n",
  });
});

test("an error has a frame and its related place", () => {
  const stderr = `a.js:2:5: error: \`a\` is already declared.
  1 | let a;
> 2 | var a;
    |     ^
a.js:1:5: note: first declared here
> 1 | let a;
    |     ^
  2 | var a;

Found 1 error in 1 of 2 files.
`;
  assert.deepEqual(check({ "a.js": twice, "b.js": "" }), { status: 1, stdout: "", stderr });
});

test("JSON has the same places whatever the line ends, in UTF-16 units", () => {
  const text = "let a;\n'😀'; var a;\n";
  const place = (line, column) => ({ start: { line, column }, end: { line, column: column + 1 } });
  const error = {
    path: isWindows ? "a b.js" : 'a "b".js',
    message: "`a` is already declared.",
    ...place(2, 11),
    related: { message: "first declared here", ...place(1, 5) },
  };
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const { status, stdout } = check({ [error.path]: saved }, ["--format", "json"]);
    assert.deepEqual([status, JSON.parse(stdout)], [1, { files: 1, errorCount: 1, errors: [error] }]);
  }
});

test("GitHub's annotations escape what would end them", () => {
  assert.equal(
    check({ "a,b.js": twice }, ["--format", "github"]).stdout,
    "::error file=a%2Cb.js,line=2,col=5,endLine=2,endColumn=6::`a` is already declared.%0Aa,b.js:1:5: first declared here\n",
  );
});

test("--source-type overrides the guess", () => {
  const status = (input, ...words) => check({}, ["--stdin-filepath", "a.js", ...words], { input }).status;
  assert.deepEqual([status("with (a);"), status("with (a);", "--source-type", "module")], [0, 1]);
  assert.deepEqual([status("await a;"), status("await a;", "--source-type", "script")], [0, 1]);
});

test("text that is not UTF-8 gets one error that says so", () => {
  for (const [bytes, cause] of [
    [Buffer.from("\uFEFFlet a;\nlet b;\n", "utf16le"), /a\.js:1:1: error: The file is UTF-16/],
    [Buffer.from("let a = 'é';", "latin1"), /a\.js:1:10: error: This byte is not valid UTF-8/],
  ]) {
    const { status, stderr } = check({ "a.js": bytes });
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.match(stderr, /Found 1 error/);
  }
});

test("other failures exit with 2", () => {
  for (const words of [
    ["missing.js"],
    ["a.css"],
    ["--format", "xml"],
    ["--stdin-filepath", "a.js", "b.js"],
  ]) {
    assert.equal(check({ "a.css": "", "b.js": twice }, words).status, 2, words.join(" "));
  }
});
