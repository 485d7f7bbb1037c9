// Whatever goes wrong, a file holds its old text or the new. strace injects the faults.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { messy, Project, silt, tidy } from "./project.mjs";

const isRoot = process.getuid() === 0;
const nobody = 65534;

function writeTraced(project, flags) {
  // The leak checker cannot work under a tracer.
  return project.run(["strace", "-f", ...flags, silt, "fmt", "-w", "--log-level=warn", "a.js"], {
    env: { ASAN_OPTIONS: "detect_leaks=0" },
  });
}

// Sanitizers call `write` too, so a trial run counts the calls up to that for the new text.
const trial = writeTraced(new Project({ "a.js": messy }), ["-y", "-e", "trace=write"]).stderr;
const textWrite = trial.match(/write\(.*/g).findIndex((call) => call.includes(".silt-tmp>")) + 1;

function writeWithFault(project, injection) {
  const when = injection.startsWith("write:") ? `:when=${textWrite}` : "";
  return writeTraced(project, ["-o", "/dev/null", "-e", `inject=${injection}${when}`]);
}

const renames = "/^rename";
for (const [calls, error, message] of [
  ["write", "ENOSPC", /No space left/],
  ["write", "EIO", /Input\/output error/],
  ["fchmod", "EPERM", /mode cannot be kept/],
  [renames, "ENOSPC", /No space left/],
  [renames, "EROFS", /Read-only file system/],
]) {
  test(`${error} from ${calls} keeps the old text and leaves nothing behind`, () => {
    const project = new Project({ "a.js": messy });
    const { status, stderr } = writeWithFault(project, `${calls}:error=${error}`);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.deepEqual(project.files(), { "a.js": messy });
  });
}

test("a write that is cut short keeps the old text", () => {
  const project = new Project({ "a.js": messy.repeat(200) });
  const { status, stderr } = project.run(["prlimit", "--fsize=1000", silt, "fmt", "-w", "a.js"]);
  assert.equal(status, 2);
  assert.match(stderr, /Unable to write file "a\.js"[^]*File too large/);
  assert.deepEqual(project.files(), { "a.js": messy.repeat(200) });
});

for (const calls of ["write", "fchmod", renames]) {
  test(`a kill at ${calls} keeps the old text, and later runs pass over what is left`, () => {
    const project = new Project({ "a.js": messy });
    assert.equal(writeWithFault(project, `${calls}:signal=KILL`).status, "SIGKILL");
    assert.equal(project.read("a.js"), messy);
    assert.deepEqual(project.fmt(["-l", "--parser=babel", ".", "**"]), {
      status: 1,
      stdout: "a.js\n",
      stderr: "",
    });
  });
}

for (const signal of ["INT", "TERM"]) {
  test(`SIG${signal} during a write lets it finish`, () => {
    const project = new Project({ "a.js": messy });
    assert.equal(writeWithFault(project, `fchmod:signal=${signal}`).status, `SIG${signal}`);
    assert.deepEqual(project.files(), { "a.js": tidy });
  });
}

test("mode and owner are kept, and an unchanged file is not touched", () => {
  const project = new Project({ "a.js": messy, "b.js": tidy });
  if (isRoot) fs.chownSync(project.path("a.js"), nobody, nobody);
  fs.chmodSync(project.path("a.js"), 0o750);
  const status = () => {
    const [a, b] = ["a.js", "b.js"].map((name) => fs.statSync(project.path(name)));
    return [a.mode, a.uid, a.gid, b.ino, b.mtimeMs];
  };
  const before = status();
  assert.equal(project.fmt(["-w", "."]).status, 0);
  assert.deepEqual(status(), before);
  assert.deepEqual(project.files(), { "a.js": tidy, "b.js": tidy });
});

test("files that may not be read or written are reported, and the rest are formatted", () => {
  const project = new Project({ "fixed.js": messy, "hidden.js": messy, "plain.js": messy });
  const program = project.path("silt");
  fs.copyFileSync(silt, program);
  // Root may write anywhere, so it runs silt as the owner of the scratch project.
  if (isRoot)
    for (const name of ["", ...fs.readdirSync(project.root)])
      fs.chownSync(project.path(name), nobody, nobody);
  fs.chmodSync(project.path("fixed.js"), 0o444);
  fs.chmodSync(project.path("hidden.js"), 0o200);
  const { status, stderr } = project.run(
    [program, "fmt", "-w", "*.js"],
    isRoot ? { uid: nobody, gid: nobody } : {},
  );
  assert.equal(status, 2);
  assert.match(
    stderr,
    /Unable to write file "fixed\.js":\n.*Permission denied\n.*Unable to read file "hidden\.js"/,
  );
  assert.deepEqual([project.read("fixed.js"), project.read("plain.js")], [messy, tidy]);
});

test("a failure to print is an error", () => {
  const full = fs.openSync("/dev/full", "w");
  const { status, stderr } = new Project({ "a.js": messy }).fmt(["a.js"], {
    stdio: ["ignore", full, "pipe"],
  });
  assert.equal(status, 2);
  assert.match(stderr, /Unable to write to standard output/);
});

for (const extension of ["js", "json"]) {
  test(`a .${extension} file that is not UTF-8 is left alone`, () => {
    const files = {
      [`latin.${extension}`]: Buffer.from('[\n "caf\xE9"  ]', "latin1"),
      [`wide.${extension}`]: Buffer.from("\uFEFF[1,2]", "utf16le"),
    };
    const project = new Project(files);
    const { status, stderr } = project.fmt(["-w", "."]);
    assert.equal(status, 2);
    assert.match(stderr, /latin\.\w+: .*UTF-8.*\(2:6\)[^]*wide\.\w+: .*UTF-16/);
    for (const [name, bytes] of Object.entries(files))
      assert.deepEqual(fs.readFileSync(project.path(name)), bytes);
  });
}

test("a file past the size limit is refused unread", () => {
  const project = new Project({ "a.js": "" });
  fs.truncateSync(project.path("a.js"), 2 ** 29 + 1);
  const { status, stderr } = project.fmt(["-c", "a.js"]);
  assert.equal(status, 2);
  assert.match(stderr, /limit of 512 MiB/);
});

test("nesting past the limit is refused on every thread", () => {
  const depth = 200_000;
  const nested = "[".repeat(depth) + "]".repeat(depth);
  const project = new Project({
    "a.js": nested,
    "b.json": nested,
    "c.ts": nested,
    "d.js": nested,
    "e.js": messy,
  });
  const { status, stdout, stderr } = project.fmt(["-l", "--threads=4", "."]);
  assert.deepEqual([status, stdout], [2, "e.js\n"]);
  assert.equal(stderr.match(/SyntaxError: .*[Nn]est/g).length, 4);
});

test("--verify passes what formatting may change", () => {
  const source = "x = {'a': (1.50), /* b */ c: `d`};;";
  const files = {
    "a.js": source,
    "a.ts": source,
    "a.json": "{a:.5, // b\n'c':[,]}",
    "package.json": "{a:'b'}",
  };
  const { status, stderr } = new Project(files).fmt(["--verify", "-w", "."]);
  assert.deepEqual([status, stderr], [0, ""]);
});
