// Where the compiler puts allocations: in the C that it emits, in its reports, and in the memory that programs use.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";
import { largeProgram } from "./generator/large.mjs";

const benchmark = (name) =>
  fs.readFileSync(new URL(`../../bench/native/programs/${name}.ts`, import.meta.url), "utf8");

function build(source, ...flags) {
  const result = new Project({ "app.ts": source }).run([silt, "build", "app.ts", ...flags]);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function emitted(source, name) {
  const definition = new RegExp(`^static .* fn_${name}\\(.*\\{\\n[^]*?^\\}`, "m");
  return build(source, "--emit-c").stdout.match(definition)[0];
}

const warnings = (source) => build(source, "--emit-c", "--arenas=strict").stderr;
const sweeps = (source, ...flags) => build(source, "--emit-c", ...flags).stdout.includes("silt_sweep(");

// Builds a program, which may read `times`. The result runs it, and gives what it prints and the sum of its
// arenas' peaks.
function measurer(source) {
  const project = new Project({ "app.ts": `const times = Number(process.argv[2]);\n${source}` });
  assert.deepEqual(project.run([silt, "build", "--objects=fixed", "app.ts"]), {
    status: 0,
    stdout: "",
    stderr: "",
  });
  return (times) => {
    const { status, stdout, stderr } = project.run(["./app", `${times}`], { env: { SILT_ARENA_STATS: "1" } });
    assert.equal(status, 0, stderr);
    const peaks = [...stderr.slice(stderr.indexOf("peak bytes")).matchAll(/^ *(\d+) {2}\S+$/gm)];
    assert.notEqual(peaks.length, 0);
    return { stdout, bytes: peaks.reduce((sum, [, bytes]) => sum + Number(bytes), 0) };
  };
}

const greet = `function greet(name: string): string {
  return "hello " + name;
}

function greetLength(name: string): number {
  const message = "hello " + name;
  return message.toUpperCase().length;
}

function twice(n: number): number {
  return n * 2;
}

console.log(greet("Ada"), twice(greetLength("Grace")));
`;

test("a result is built in the caller's arena", () => {
  const c = emitted(greet, "greet");
  assert.match(c, /fn_greet\(Arena\* caller_arena, Value name\)/);
  assert.match(c, /silt_concat\(caller_arena,/);
  assert.doesNotMatch(c, /silt_open|silt_close/);
});

test("temporaries get one arena, which is freed", () => {
  const c = emitted(greet, "greetLength");
  assert.deepEqual(c.match(/silt_open|silt_close|caller_arena/g), ["silt_open", "silt_close"]);
});

test("a function that allocates nothing has no arena", () => {
  assert.doesNotMatch(emitted(greet, "twice"), /arena/i);
});

test("an object that does not escape is on the stack", () => {
  const source = `function norm(x: number) { const point = { x, y: 2 }; return point.x * point.y; }
console.log(norm(1), norm(2));`;
  assert.doesNotMatch(emitted(source, "norm"), /arena|silt_alloc/i);
});

test("a spread of a tested value keeps its layout", () => {
  const source = `function next(point?: { x: number; y: number }) { return point ? { ...point, x: point.x + 1 } : undefined; }
console.log(next(next({ x: 1, y: 2 })), next());`;
  assert.doesNotMatch(emitted(source, "next"), /silt_assign|silt_table/);
});

test("a copy of a dead array is a move", () => {
  const source = `function upTo(n: number) {
  let list: number[] = [];
  for (let i = 0; i < n; i++) list = [...list, i];
  return list;
}
console.log(upTo(3));`;
  assert.deepEqual(emitted(source, "upTo").match(/silt_array\w*/g), ["silt_array", "silt_array_push"]);
});

test("--explain-arenas gives each allocation's arena and the reason", () => {
  const source = `const cache = new Map<number, string>();
function label(n: number): string {
  const text = "item " + n;
  cache.set(n, text);
  return text + "!";
}
for (let i = 0; i < 3; i++) console.log(label(i));
`;
  assert.match(
    build(source, "--explain-arenas").stdout,
    /at line 4: built in the global arena, which is swept for the garbage from line 3\n/,
  );
  assert.equal(
    build(source, "--explain-arenas", "--arenas=strict").stdout,
    `app.ts
    1 | const cache = new Map<number, string>();
      |               ^ object: stored in \`cache\` at line 1: built in the global arena
      |               ^ what \`new Map\` makes: stored in \`cache\` at line 1: built in the global arena
    2 | function label(n: number): string {
    3 |   const text = "item " + n;
      |                ^ string: stored in \`cache\` at line 4: built in the global arena
    4 |   cache.set(n, text);
    5 |   return text + "!";
      |          ^ string: returned: built in the caller's arena
    6 | }
    7 | for (let i = 0; i < 3; i++) console.log(label(i));
      |                                         ^ what \`label\` makes: temporary: built in the arena of the iteration at line 7
`,
  );
});

const flat = {
  life: benchmark("life").replace("< 3000", "< 30 * times"),
  "json-parse": benchmark("json-parse").replace("< 45000", "< 2000 * times"),
  "string-build": benchmark("string-build").replace("< 70", "< 2 * times"),
  "a state that is returned": `function evolve(rounds: number): number[][] {
  let grid = Array.from({ length: 50 }, () => new Array<number>(50).fill(1));
  for (let n = 0; n < rounds; n++) grid = grid.map((row) => row.map((cell) => (cell * 3 + n) % 7));
  return grid;
}
console.log(evolve(20 * times)[3][4]);`,
  "a result that is sometimes a constant": `const BLACK = { red: 0, name: "black" };
const shade = (n: number) => (n % 3 === 0 ? BLACK : { red: n, name: "shade " + (n % 10) });
let sum = 0;
for (let n = 0; n < 1000 * times; n++) sum += shade(n).name.length;
console.log(sum);`,
  "a cache that evicts": benchmark("lru-cache").replace("< 2000000", "< 100000 * times"),
  "a linked queue": `interface Link { text: string; next?: Link }
function pass(rounds: number) {
  let head: Link = { text: "" };
  let tail = head;
  for (let n = 0; n < rounds; n++) {
    tail = tail.next = { text: "link " + n };
    if (n > 9) head = head.next!;
  }
  return head.text;
}
console.log(pass(100000 * times));`,
  "jobs, errors and keys that come and go": `const names = new Set<string>();
const absent: number[][] = [];
for (let n = 0; n < 20000 * times; n++) {
  names.add(await Promise.resolve("name " + n));
  names.delete("name " + (n - 9));
  try { absent[n].push(n); } catch {}
}
console.log(names.size);`,
  "a weak map whose values refer to their keys": `const notes = new WeakMap<object, object>();
const recent: object[] = [];
let found = 0;
for (let n = 0; n < 400000 * times; n++) {
  const key = { n };
  notes.set(key, { key });
  recent[n % 9] = key;
  if (notes.has(recent[0])) found++;
}
process.exitCode = found === 400000 * times ? 0 : 1;`,
  "rejections that are handled": `const fail = async (n: number) => { throw new Error("job " + n); };
for (let n = 0; n < 20000 * times; n++) await fail(n).catch(() => {});`,
  "words of which few are kept": `const seen = new Set<string>();
const order: string[] = [];
for (let n = 0; n < 1000 * times; n++) {
  for (const word of \`one\${n % 5} two\${n % 7}\`.split(" ")) {
    if (!seen.has(word)) order.push(word);
    seen.add(word);
  }
}
console.log(order.length);`,
};

for (const [name, source] of Object.entries(flat)) {
  test(`memory is flat at ten times the iterations: ${name}`, () => {
    const [short, long] = [1, 10].map(measurer(source));
    assert.match(source, /\* times/);
    assert.ok(long.bytes <= short.bytes * 1.1, `${short.bytes} bytes, then ${long.bytes}`);
  });
}

test("a million appends share one buffer", () => {
  const { stdout, bytes } = measurer(`let a = "";
let b = "";
for (let i = 0; i < 1000000; i++) {
  a += "xy";
  b = b + (i % 10);
}
console.log(a.length, b.length);`)(1);
  assert.equal(stdout, "2000000 1000000\n");
  assert.ok(bytes < 2 * 3000000, `${bytes} bytes`);
});

test("only a program that can pile up garbage links the sweeper", () => {
  const growing = `const lines: string[] = [];
for (let n = 0; n < 9; n++) lines.push("line " + n);
console.log(lines);`;
  assert.deepEqual(
    [greet, growing, benchmark("binary-trees"), benchmark("lru-cache")].map((source) => sweeps(source)),
    [false, false, false, true],
  );
  assert.equal(sweeps(benchmark("lru-cache"), "--arenas=strict"), false);
});

test("without sweeping, a loop that evicts from a cache gets the growth warning, at the removal", () => {
  assert.match(
    warnings(benchmark("lru-cache")),
    /^app\.ts:46:7: warning: memory grows with each iteration of the loop at line 77: what is removed here/,
  );
});

test("a loop that overwrites a long-lived field gets the growth warning", () => {
  const source = `const game = { board: [0] };
for (let turn = 0; turn < 9; turn++) game.board = [turn, turn];
console.log(game);`;
  assert.match(warnings(source), /^app\.ts:2:38: warning: .* loop at line 2: what is replaced here/);
});

test("loops that only build their results get no warning", () => {
  const source = `interface Link { value: string; next: Link | null }
const results: string[] = [];
const byKey = new Map<number, string[]>();
const table: string[] = new Array(9);
const page = { text: "" };
const history: number[][] = [];
const latest = { entry: [0] };
let chain: Link | null = null;
for (let i = 0; i < 9; i++) {
  results.push("result " + i);
  byKey.set(i, ["entry " + i]);
  table[i] = "cell " + i;
  page.text += i;
  latest.entry = [i, i];
  history.push(latest.entry);
  chain = { value: "link " + i, next: chain };
}
const queue = [[3]];
while (queue.length > 0) {
  const [n] = queue.shift()!;
  if (n > 0) queue.push([n - 1]);
}
console.log(results, byKey, table, page, history, latest, chain);`;
  assert.equal(warnings(source), "");
});

test("a large program of an ordinary kind stays within the budgets of both analyses", () => {
  const { status, stderr } = new Project(largeProgram(1000)).run([
    silt,
    "build",
    "--objects=fixed",
    "--emit-c",
    "main.ts",
  ]);
  assert.deepEqual([status, stderr], [0, ""]);
});

const numbered = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join("\n");

test("flow analysis gives up on a function that every kind of object passes through", () => {
  const source = `const same = (value: any) => value;\n${numbered(2000, (n) => `same({ n${n}: 1 }).n0;`)}`;
  const { status, stderr } = new Project({ "app.ts": source }).run([
    silt,
    "build",
    "--objects=fixed",
    "app.ts",
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /too large to specialise/);
});

test("where inference would take too long, one swept arena serves", () => {
  const source = `const text = "id " + process.pid;
const link = (text: string) => ({ ${numbered(2500, (n) => `f${n}: text,`)} });
${numbered(5000, () => "link(text);")}`;
  const { stdout, stderr } = build(source, "--objects=fixed", "--emit-c");
  assert.match(stderr, /one arena, which is swept/);
  assert.match(stdout, /SILT_SWEEPER\(true, false\)/);
});
