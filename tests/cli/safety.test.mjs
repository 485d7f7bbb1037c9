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
  ["fchmod", "EIO", /Input\/output error/],
  [renames, "ENOSPC", /No space left/],
]) {
  test(`${error} from ${calls} keeps the old text and leaves nothing behind`, () => {
    const project = new Project({ "a.js": messy });
    const { status, stderr } = writeWithFault(project, `${calls}:error=${error}`);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.deepEqual(project.files(), { "a.js": messy });
  });
}

// A file that is mounted alone gives EBUSY.
for (const fault of [`${renames}:error=EBUSY`, `${renames}:error=EXDEV`, "fchmod:error=EPERM"]) {
  test(`after ${fault}, a file is overwritten where it is`, () => {
    for (const text of [messy, `${messy}\n\n\n\n\n\n`]) {
      const project = new Project({ "a.js": text });
      const { ino } = fs.statSync(project.path("a.js"));
      assert.equal(writeWithFault(project, fault).status, 0);
      assert.deepEqual([project.files(), fs.statSync(project.path("a.js")).ino], [{ "a.js": tidy }, ino]);
    }
  });
}

for (const call of ["ftruncate", "fsync"]) {
  test(`a failure of ${call} while overwriting brings the old text back`, () => {
    const project = new Project({ "a.js": messy });
    const faults = ["-e", `inject=${renames}:error=EBUSY`, "-e", `inject=${call}:error=EIO:when=1`];
    assert.equal(writeTraced(project, ["-o", "/dev/null", ...faults]).status, 2);
    assert.deepEqual(project.files(), { "a.js": messy });
  });
}

test("a kill while overwriting leaves the new text and some spaces", () => {
  const project = new Project({ "a.js": `${messy}/* one */\n\n\n\n\n\n\n` });
  const faults = ["-e", `inject=${renames}:error=EBUSY`, "-e", "inject=ftruncate:signal=KILL"];
  assert.equal(writeTraced(project, ["-o", "/dev/null", ...faults]).status, "SIGKILL");
  assert.equal(project.read("a.js").trimEnd(), `${tidy}/* one */`);
});

test("a file keeps its access control list, and takes none from its folder", (context) => {
  const project = new Project({ "listed.js": messy, "plain.js": messy });
  if (project.run(["setfacl", "-m", "u:12345:rw", "listed.js"]).status !== 0) {
    return context.skip("This file system has no access control lists.");
  }
  project.run(["setfacl", "-d", "-m", "u:54321:rwx", "."]);
  const lists = () => project.run(["getfacl", "-n", "listed.js", "plain.js"]).stdout;
  const before = lists();
  assert.equal(project.fmt(["-w", "."]).status, 0);
  assert.deepEqual([lists(), project.files()], [before, { "listed.js": tidy, "plain.js": tidy }]);
});

test("no file takes the place of a closed standard stream", () => {
  const project = new Project({ "a.js": messy, "b.js": "(" });
  const command = 'exec "$0" fmt -w --threads=1 . <&- >&- 2>&-';
  project.run(["strace", "-f", "-o", "trace", "-e", "trace=openat", "sh", "-c", command, silt], {
    env: { ASAN_OPTIONS: "detect_leaks=0" },
  });
  const opened = project.read("trace").match(/(\.js|silt-tmp)".* = \d+/g);
  assert.ok(opened.length >= 3 && opened.every((call) => !/= [012]$/.test(call)), opened.join("\n"));
  assert.equal(project.read("a.js"), tidy);
});

test("control characters in names and code are never printed raw", () => {
  const name = "a\x1b[2J\n::warning::\x9b\u202e";
  const project = new Project({
    [`${name}.js`]: messy,
    [`${name}.ts`]: "let \x1b[2J\x07",
    [`${name}.x`]: "",
  });
  const commands = ["fmt -c *", "fmt -l .", "fmt --diff .", "check", "check --format=github", "fmt -w ."];
  for (const command of commands) {
    const { stdout, stderr } = project.run([silt, ...command.split(" ")]);
    assert.match(stdout + stderr, /a\\(x1b|033)\[2J/, command);
    assert.doesNotMatch(stdout + stderr, /[\x07\x1b\x9b\u202e]|^::warning/m, command);
  }
});

test("running out of memory is an error for that file only", (context) => {
  const limited = ["prlimit", `--as=${400 << 20}`, silt];
  const project = new Project({ "a.js": messy, "b.js": "", "c.js": messy });
  if (project.run([...limited, "--version"]).status !== 0) return context.skip("Sanitizers need more room.");
  fs.truncateSync(project.path("b.js"), 500 << 20);
  for (const threads of [1, 2]) {
    const { status, stdout, stderr } = project.run([...limited, "fmt", "-l", `--threads=${threads}`, "."]);
    assert.deepEqual(
      [status, stdout, stderr],
      [2, "a.js\nc.js\n", "[error] b.js: There is not enough memory to format it.\n"],
    );
  }
});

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
