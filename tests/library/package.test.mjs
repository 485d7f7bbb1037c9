// Installs the library of $SILT_BUILD, then builds a copy of the examples against it and runs them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { Project } from "../cli/project.mjs";

const source = fileURLToPath(new URL("../..", import.meta.url));
const outside = new Project();

function cmake(project, ...words) {
  const { status, stdout, stderr } = project.run(["cmake", ...words], { timeout: 900_000 });
  assert.equal(status, 0, stdout + stderr);
}

fs.cpSync(path.join(source, "examples/library"), outside.path("examples"), { recursive: true });
cmake(
  outside,
  "--install",
  process.env.SILT_BUILD,
  "--component",
  "library",
  "--prefix",
  outside.path("first"),
);
fs.renameSync(outside.path("first"), outside.path("moved"));
cmake(
  outside,
  "-S",
  "examples",
  "-B",
  "build",
  "-G",
  "Ninja",
  `-DCMAKE_PREFIX_PATH=${outside.path("moved")}`,
);
cmake(outside, "--build", "build");

const run = (files, [example, ...words], input) =>
  new Project(files).run([outside.path(`build/${example}`), ...words], { input });
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

test("list_imports finds each form of import", () => {
  const files = {
    "a.ts": 'import a from "a"; export * from "b"; import c = require("c"); type D = import("d").D;',
    "lib/b.js": 'import("e"); require("f"); (require) => require("shadowed");',
    "node_modules/c.js": 'import "skipped";',
  };
  const lines = [..."abcd"].map((name) => `./a.ts: "${name}"\n`).join("");
  assert.deepEqual(run(files, ["list_imports", "."]), printed(`${lines}./lib/b.js: "e"\n./lib/b.js: "f"\n`));
});

test("rename follows scopes and keeps properties, exports and comments", () => {
  const before = `import { Old } from "a"; // why

f({ Old }, x.Old, /* c */ Old, (Old) => Old, <Old>a</Old>);
({ Old = 1 } = x);
export { Old };
`;
  const after = `import { Old as New } from "a"; // why

f({ Old: New }, x.Old, /* c */ New, (Old) => Old, <New>a</New>);
({ Old: New = 1 } = x);
export { New as Old };
`;
  assert.deepEqual(run({ "a.jsx": before }, ["rename", "a.jsx", "Old", "New"]), printed(after));
});

test("rename refuses to change what a name means", () => {
  for (const [text, message] of [
    ["let a; (b) => a;", "1:15: The new name is taken here."],
    ["let a; b;", "1:8: This would be captured."],
    ["export let a;", "1:12: This would rename an export."],
  ]) {
    const refusal = { status: 1, stdout: "", stderr: `a.js:${message}\n` };
    assert.deepEqual(run({ "a.js": text }, ["rename", "a.js", "a", "b"]), refusal);
  }
});

test("optional_chain rewrites guards, with the parentheses they need", () => {
  const pairs = [
    ["a && a.b; // kept", "a?.b; // kept"],
    ["x && a && a.b && a.b.c(/* none */);", "x && a?.b?.c(/* none */);"],
    ["this.f && this.f(1)[2];", "this.f?.(1)[2];"],
    ["(a && a.b).c;", "(a?.b).c;"],
    ["!(a && a.b);", "!a?.b;"],
    ["(a && a.b)();", "(a && a.b)();"],
    ["a && b.c;", "a && b.c;"],
  ];
  const [before, after] = [0, 1].map((side) => pairs.map((pair) => `${pair[side]}\n`).join(""));
  assert.deepEqual(run({ "a.js": before }, ["optional_chain", "a.js"]), printed(after));
});

test("format_lisp breaks only the lists that do not fit", () => {
  const input = "(define (f x)\n(if (< x 2) 1 (* x (f (- x 1))))) (list 100 200 300 400 500 600 700)";
  const output =
    "(define (f x)\n  (if (< x 2)\n    1\n    (* x (f (- x 1)))))\n(list 100 200 300 400\n  500 600 700)\n";
  assert.deepEqual(run({}, ["format_lisp", "24"], input), printed(output));
});

// Linking would build the whole library again, and the archive is the one that was just linked above.
test("add_subdirectory gives the same target", () => {
  const parent = new Project({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
project(parent CXX)
add_subdirectory(\${SILT} silt)
add_subdirectory(\${SILT}/examples/library examples)
`,
  });
  cmake(parent, "-B", "build", "-G", "Ninja", `-DSILT=${source}`);
  cmake(parent, "--build", "build", "--target", "examples/CMakeFiles/format_lisp.dir/format_lisp.cpp.o");
  const { stdout: plan } = parent.run(["ninja", "-C", "build", "-t", "commands", "all"]);
  assert.match(plan, /-o examples\/format_lisp .*libsilt\.a/);
  assert.doesNotMatch(plan, /silt_cli|-Werror/);
});
