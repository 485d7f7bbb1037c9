// The programs in general/ must print what Node prints, with the sanitizers on and a sweep at each allocation. To
// add one, write NAME.mjs and keep Node's output in NAME.out.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Project, silt } from "../cli/project.mjs";
import { difference, inParallel, run } from "./harness.mjs";

const folder = fileURLToPath(new URL("general", import.meta.url));

describe("programs with general objects", { concurrency: 2 }, () => {
  for (const file of fs.readdirSync(folder).filter((name) => name.endsWith(".out"))) {
    test(file, () =>
      inParallel([join(folder, file.replace(".out", ".mjs"))], 1, async (source, cwd) => {
        const build = await run([silt, "build", source, "--sanitize", "--arenas=stress", "-o", "program"], {
          cwd,
        });
        assert.equal(difference(build, ""), undefined);
        const outcome = await run([join(cwd, "program")], { cwd });
        assert.equal(difference(outcome, fs.readFileSync(join(folder, file), "utf8")), undefined);
      }),
    );
  }
});

// Sanitized builds do not allocate in place, and jump to handlers in another way.
for (const name of ["numbers", "captures"]) {
  test(`${name}.mjs prints the same when it is optimised`, () => {
    const { stdout } = new Project({}).run([silt, "run", join(folder, `${name}.mjs`)]);
    assert.equal(stdout, fs.readFileSync(join(folder, `${name}.out`), "utf8"));
  });
}

const build = (source, ...flags) =>
  new Project({ "app.ts": source }).run([silt, "build", "app.ts", ...flags]);

test("only a program that fixed layouts cannot compile gets general objects, and is told why", () => {
  assert.doesNotMatch(build("console.log(10);", "--explain-arenas").stdout, /general objects/);
  assert.match(
    build("console.log(10n);", "--explain-arenas").stdout,
    /general objects[^]*app\.ts:1:13: note: bigint/,
  );
  assert.match(build("console.log(10n);", "--arenas=strict").stderr, /^app\.ts:1:13: error: bigint/);
});

test("tables of constants are the same with either kind of objects", () => {
  const source = join(folder, "tables.mjs");
  for (const objects of ["--objects=fixed", "--objects=general"]) {
    const { stdout } = new Project({}).run([silt, "run", "--sanitize", objects, source]);
    assert.equal(stdout, fs.readFileSync(join(folder, "tables.out"), "utf8"));
  }
});

test("what the library lacks is refused by name, all at once", () => {
  const { status, stderr } = build(
    'import { connect } from "node:net";\nimport fs from "node:fs";\nconnect(1n);\nfetch("a");\nfs.watch("a");',
  );
  assert.equal(status, 1);
  assert.match(stderr, /^app\.ts:3:1: error: the module "node:net"/m);
  assert.match(stderr, /^app\.ts:4:1: error: `fetch`/m);
  assert.match(stderr, /^app\.ts:5:1: error: `fs\.watch`/m);
});

test("decorators and `using`", () => {
  const steps = [
    "ready show",
    "ready #inner",
    "<<6>8>",
    7,
    7,
    { level: 8, label: "Meter" },
    "closed a",
    "closed b",
  ];
  const { stdout } = new Project({}).run([silt, "run", "--sanitize", join(folder, "parts/decorated.ts")]);
  assert.deepEqual(JSON.parse(stdout), steps);
});

test("experimental decorators", () => {
  const { stdout } = new Project({
    "tsconfig.json": '{ "compilerOptions": { "experimentalDecorators": true } }',
    "app.ts": `const seen = (target: any, key?: string, descriptor?: any) => {
  console.log(typeof target, key);
  if (descriptor) descriptor.value = () => "replaced";
};
@seen class A { @seen static s = 1; @seen field = 2; @seen method() { return "own"; } }
console.log(new A().method());`,
  }).run([silt, "run", "--sanitize", "app.ts"]);
  assert.equal(stdout, "object field\nobject method\nfunction s\nfunction undefined\nreplaced\n");
});

test("stale pointers do not keep the garbage of earlier rounds", () => {
  const project = new Project({
    "app.mjs": `for (let round = 0; round < Number(process.argv[2]); round++) {
  const table = {};
  for (let i = 0; i < 3000; i++) {
    const row = [];
    row.push(i, \`value \${i}\`, []);
    table[\`key \${i}\`] = row;
  }
  Object.keys(table);
}`,
  });
  assert.equal(project.run([silt, "build", "--objects=general", "app.mjs"]).stderr, "");
  const peak = (rounds) =>
    Number(
      /(\d+) {2}global/.exec(project.run(["./app", rounds], { env: { SILT_ARENA_STATS: "1" } }).stderr)[1],
    );
  assert.ok(peak("400") < 1.2 * peak("40"));
});
