// Builds the last commit from its git URL, in each way that is offered. Every test compiles silt, so a compiler cache
// (CMAKE_CXX_COMPILER_LAUNCHER) and CMAKE_BUILD_TYPE=None save much time.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { messy, Project, tidy } from "../cli/project.mjs";

const checkout = new URL("../..", import.meta.url);
const url = checkout.href.replace(/\/$/, "");
const HOUR = 3_600_000;

function succeed(project, words) {
  const { status, stdout, stderr } = project.run(words, { timeout: HOUR });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const commit = succeed(new Project(), ["git", "ls-remote", url, "HEAD"]).split("\t")[0];

test("npm installs from a git URL", () => {
  const project = new Project({
    "package.json": '{ "scripts": { "format": "silt fmt -w ." } }',
    "a.ts": messy,
  });
  succeed(project, ["npm", "install", "--no-audit", "--save-dev", `git+${url}#${commit}`]);
  succeed(project, ["npm", "run", "format"]);
  assert.equal(project.read("a.ts"), tidy);
});

test("pre-commit builds its hook, which fails once and leaves the file formatted", () => {
  const settings = { repos: [{ repo: url, rev: commit, hooks: [{ id: "silt" }] }] };
  const project = new Project({
    ".pre-commit-config.yaml": JSON.stringify(settings),
    "a b.ts": messy,
    "c.x": "",
  });
  succeed(project, ["git", "init"]);
  succeed(project, ["git", "add", "."]);
  const { status, stdout } = project.run(["pre-commit", "run"], { timeout: HOUR });
  assert.deepEqual([status, project.read("a b.ts")], [1, tidy], stdout);
  succeed(project, ["git", "add", "."]);
  succeed(project, ["pre-commit", "run"]);
});

test("FetchContent gives the library", () => {
  const project = new Project({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
project(app CXX)
include(FetchContent)
FetchContent_Declare(silt GIT_REPOSITORY ${url} GIT_TAG ${commit})
FetchContent_MakeAvailable(silt)
add_subdirectory(examples)
`,
    "a.js": "a && a.b;",
  });
  fs.cpSync(new URL("examples/library", checkout), project.path("examples"), { recursive: true });
  succeed(project, ["cmake", "-B", "build", "-G", "Ninja"]);
  succeed(project, ["cmake", "--build", "build", "--target", "optional_chain"]);
  assert.equal(succeed(project, [project.path("build/examples/optional_chain"), "a.js"]), "a?.b;\n");
});
