// `silt build` and `silt run`: their outputs, their errors, and how a compiled program ends.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";

const hello = 'console.log("hello");\n';
const prints = (stdout) => ({ status: 0, stdout, stderr: "" });
const build = (project, words, options) => project.run([silt, "build", ...words], options);
const runSource = (source, words = [], options = {}) =>
  new Project({ "app.ts": source }).run([silt, "run", "app.ts", ...words], options);

test("builds a small executable named after the file, and leaves nothing else", () => {
  const project = new Project({ "my src/app.ts": hello });
  assert.deepEqual(build(project, ["my src/app.ts"]), prints(""));
  assert.deepEqual(fs.readdirSync(project.root).sort(), ["app", "my src"]);
  assert.deepEqual(project.run(["./app"]), prints("hello\n"));
  assert.ok(fs.statSync(project.path("app")).size < 100_000);
});

for (const compiler of ["cc", "cc -std=c17 -D_DEFAULT_SOURCE"]) {
  test(`--emit-c writes one file that ${compiler} builds`, () => {
    const project = new Project({
      "app.ts": "const area = (width: number) => width * 2;\nconsole.log([area(4), area(0.5)]);",
    });
    assert.deepEqual(build(project, ["app.ts", "--emit-c", "-o", "app.c"]), prints(""));
    assert.equal(build(project, ["app.ts", "--emit-c"]).stdout, project.read("app.c"));
    assert.match(project.read("app.c"), /area\(double width\)/);
    assert.equal(project.run([...compiler.split(" "), "app.c", "-o", "app", "-lm"]).status, 0);
    assert.deepEqual(project.run(["./app"]), prints("[ 8, 1 ]\n"));
  });
}

test("run passes arguments, input, the environment and the exit code", () => {
  const source = `import { readFileSync } from "fs";
console.log(process.argv.slice(2), readFileSync(0, "utf8"), process.env.WHO, process.env.ABSENT_NAME);
console.error("done");
process.exit(3);`;
  assert.deepEqual(runSource(source, ["--", "--help", "a b", "λ"], { input: "é", env: { WHO: "Ada" } }), {
    status: 3,
    stdout: "[ '--help', 'a b', 'λ' ] é Ada undefined\n",
    stderr: "done\n",
  });
});

test("run uses the C compiler again only if the program has changed", () => {
  const project = new Project({
    "app.ts": hello,
    "counting-cc": '#!/bin/sh\necho >>calls\nexec cc "$@" -O0\n',
  });
  fs.chmodSync(project.path("counting-cc"), 0o755);
  const run = () =>
    project.run([silt, "run", "app.ts"], {
      env: { CC: "./counting-cc", XDG_CACHE_HOME: project.path("cache") },
    });
  assert.deepEqual([run(), run(), project.read("calls")], [prints("hello\n"), prints("hello\n"), "\n"]);
  fs.writeFileSync(project.path("app.ts"), 'console.log("again");');
  assert.deepEqual([run(), project.read("calls")], [prints("again\n"), "\n\n"]);
});

test("a source with a byte order mark, CRLF and a #! line gives the same program", () => {
  const source = "#!/usr/bin/env node\r\nconsole.log(JSON.stringify(`a\r\nb`))";
  assert.deepEqual(runSource(`\ufeff${source}`), prints('"a\\nb"\n'));
});

test("text and names that mean something to C stay text", () => {
  const source = String.raw`const int = "*/ \"??/\" \\ %s \0 1", main = { struct: 1, "a*/b": 2, NULL: 3 };
function printf(errno: string, silt_alloc: number) { return errno + silt_alloc; }
console.log(JSON.stringify([printf(int, Date.now() * 0), main]));`;
  assert.deepEqual(
    runSource(source),
    prints(String.raw`["*/ \"??/\" \\ %s \u0000 10",{"struct":1,"a*/b":2,"NULL":3}]` + "\n"),
  );
});

test("--arenas=off opens no arena and prints the same", () => {
  const project = new Project({
    "app.ts": "for (const n of [1, 2]) console.log(`n = ${n}`.split(' '));",
  });
  const program = (words) =>
    build(project, ["app.ts", "--emit-c", ...words]).stdout.split("program begins")[1];
  assert.match(program([]), /silt_open/);
  assert.doesNotMatch(program(["--arenas=off"]), /silt_open/);
  assert.deepEqual(
    project.run([silt, "run", "--arenas=off", "app.ts"]),
    prints("[ 'n', '=', '1' ]\n[ 'n', '=', '2' ]\n"),
  );
});

const endings = [
  ['throw new RangeError("too far");', /RangeError: too far/],
  ['throw "plain text";', /plain text/],
  ['Promise.reject(new Error("unhandled"));', /Error: unhandled/],
  [
    "const list: number[][] = []; console.log(list[3].length);",
    /TypeError: Cannot read properties of undefined \(reading 'length'\)/,
  ],
  [
    "function down(n: number): number { return down(n + 1) + 1; } down(0);",
    /RangeError: Maximum call stack size exceeded/,
  ],
];
for (const [source, message] of endings) {
  test(`exits with 1 and keeps earlier output: ${source}`, () => {
    const { status, stdout, stderr } = runSource(hello + source);
    assert.deepEqual([status, stdout], [1, "hello\n"]);
    assert.match(stderr, message);
  });
}

test("running out of memory is a named error", () => {
  const project = new Project({
    "app.ts": 'const all: string[] = []; for (;;) all.push("x".repeat(1e6 + all.length));',
  });
  assert.equal(build(project, ["app.ts"]).status, 0);
  const { status, stderr } = project.run(["sh", "-c", "ulimit -v 200000; exec ./app"]);
  assert.equal(status, 1);
  assert.match(stderr, /Out of memory/);
});

const failures = [
  [[], {}, /Give one file/],
  [["absent.ts"], {}, /Cannot read absent\.ts: No such file/],
  [["app.ts", "-o", "app.ts"], {}, /names a source file/],
  [["app.ts", "-o", "folder"], {}, /is a folder/],
  [["app.ts", "-o", "absent/app"], {}, /Cannot write absent\/app/],
  [["app.ts", "--arenas=maybe"], {}, /arenas/],
  [
    ["app.ts"],
    { CC: "./no-compiler" },
    /Cannot start the C compiler `\.\/no-compiler`.*Install GCC or Clang/,
  ],
  [["app.ts"], { CC: "false" }, /cannot build even an empty program/],
  [["app.ts"], { CC: "cc -Dsilt_main=1" }, /This is a bug in silt/],
];
for (const [words, env, message] of failures) {
  test(`fails and changes nothing: ${[env.CC ?? "", ...words].join(" ")}`, () => {
    const project = new Project({ "app.ts": hello, app: "an earlier build", folder: null });
    const before = project.files();
    const { status, stderr } = build(project, words, { env });
    assert.notEqual(status, 0);
    assert.match(stderr, message);
    assert.deepEqual(project.files(), before);
  });
}
