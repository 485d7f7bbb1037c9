// Builds a copy of the examples in both ways that the library of $SILT_BUILD can be used, and runs them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { Project } from "../cli/project.mjs";

const source = fileURLToPath(new URL("../..", import.meta.url));
const manual = fs.readFileSync(path.join(source, "docs/library.md"), "utf8");
const blockOf = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

// The installed package is moved before it is used.
function buildWithPackage() {
  const project = new Project();
  fs.cpSync(path.join(source, "examples/library"), project.root, { recursive: true });
  cmake(
    project,
    "--install",
    process.env.SILT_BUILD,
    "--component",
    "library",
    "--prefix",
    project.path("first"),
  );
  fs.renameSync(project.path("first"), project.path("moved"));
  cmake(project, "-B", "build", "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${project.path("moved")}`);
  cmake(project, "--build", "build");
  return project;
}

// Compiling the library again would take over a minute, so all but one of its layers are copied from $SILT_BUILD.
function buildWithSubdirectory() {
  const project = new Project({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
project(parent CXX)
set(CMAKE_CXX_COMPILER_LAUNCHER sh \${PROJECT_SOURCE_DIR}/reuse.sh)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \${PROJECT_BINARY_DIR})
add_subdirectory(\${SILT} silt)
add_subdirectory(examples)
add_executable(manual manual.cpp)
target_link_libraries(manual PRIVATE silt::silt)
`,
    "reuse.sh": `for word; do
  case $word in
    silt/src/doc/*) ;;
    silt/src/*.o) exec cp "$SILT_BUILD/\${word#silt/}" "$word" ;;
  esac
done
exec "$@"
`,
    "manual.cpp": blockOf("cpp"),
  });
  fs.cpSync(path.join(source, "examples/library"), project.path("examples"), { recursive: true });
  cmake(project, "-B", "build", "-G", "Ninja", `-DSILT=${source}`);
  cmake(project, "--build", "build");
  return project;
}

function cmake(project, ...words) {
  const { status, stdout, stderr } = project.run(["cmake", ...words], { timeout: 900_000 });
  assert.equal(status, 0, stdout + stderr);
}

const installed = buildWithPackage();
const parent = buildWithSubdirectory();

// What the example does, which must be the same in both builds.
function run(files, [example, ...words], input) {
  const [first, second] = [installed, parent].map((project) =>
    new Project(files).run([project.path(`build/${example}`), ...words], { input }),
  );
  assert.deepEqual(second, first);
  return first;
}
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

test("the manual's program prints what the manual says", () => {
  assert.deepEqual(parent.run(["build/manual"]), {
    status: 0,
    stdout: blockOf("ts"),
    stderr: "b is unused\n",
  });
});

test("a parent project gets neither the executable nor warnings as errors", () => {
  const { stdout: plan } = parent.run(["ninja", "-C", "build", "-t", "commands", "all"]);
  assert.match(plan, /libsilt\.a/);
  assert.doesNotMatch(plan, /silt_cli|-Werror/);
});
