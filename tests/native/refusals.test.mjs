// What `silt build` refuses with fixed layouts. In each source, § stands where the message must point.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";

const unsupported = [
  ["console.log(§10n);", /bigint is not supported/],
  ['import pad from §"left-pad"; console.log(pad("a", 2));', /cannot find the module "left-pad"/],
  ['import { connect } from "node:net"; §connect(1);', /the module "node:net" is not supported/],
  ["class A extends §Array {} new A();", /extending `Array`/],
  ['import { f } from §"./absent"; f();', /cannot find the module/],
  ['§eval("1");', /`eval`/],
  ['console.log(§"a".normalize());', /normalize/],
  // Fixed layouts would get these wrong.
  ['§Object.defineProperty({}, "a", { value: 1 });', /defineProperty/],
  ["class A { static n = 1; } §console.log(A);", /static fields/],
  ["function f() {} §Object.freeze(f);", /freezing or sealing a function/],
  ["§Array.prototype.push.call({}, 1);", /method of arrays/],
  ["§Object.seal([1]);", /sealing an array/],
  ["function f() {} console.log(§f.bind(null).name);", /bound function/],
  ["function f() { return Array.isArray(§arguments); } f();", /`arguments`/],
  ['for (const key of ["push", "pop"]) §([] as any)[key](1);', /computed key/],
  ['const o: any = {}; for (const key of ["a", "__proto__"]) §o[key] = {};', /__proto__/],
  ['const e = new Error(); §e.message = "a"; console.log(Object.keys(e));', /`message`/],
  ["class A {} §Object.getPrototypeOf(new A());", /prototype of an instance/],
];

// TypeScript 5.9 reports an error in each of these too.
const illTyped = [
  ['const n: number = §"one";', /'string' is not assignable to type 'number'/],
  ["function f(s: string) {} f(§1);", /'number' is not assignable to type 'string'/],
  ["function f(a: number, b = 1) {} §f();", /expected 1 to 2 arguments, but got 0/],
  ['function f(): number { return §"x"; }', /not assignable/],
  ["function f(n: number): §string { if (n > 0) return 'x'; }", /can end without returning/],
  ["interface P { x: number; y: number } const p: P = §{ x: 1 };", /'y' is missing/],
  ["interface P { x: number } const p: P = §{ x: 1, z: 2 };", /no property 'z'/],
  ["const p = { x: 1 }; console.log(p.§y);", /'y' does not exist/],
  ["function f(s: string | null) { return §s.length; }", /possibly null/],
  ["const m = new Map<string, number>(); console.log(§m.get('a') + 1);", /possibly undefined/],
  ["const m = new Map<string, number>(); m.set(§1, 1);", /not assignable/],
  ["const list: number[] = []; list.push(§'x');", /not assignable/],
  ["const pair: [number, string] = §[1, 2];", /not assignable/],
  ["let n = 1; n = §'x';", /not assignable/],
  ["const n = 1; §n = 2;", /const/],
  ["console.log(§'a' * 2);", /arithmetic needs a number/],
  ["type C = 'r' | 'g'; const c: C = §'b';", /not assignable/],
  ["type C = 'r' | 'g'; function f(c: C) { return §c === 'b'; }", /no value in common/],
  ["type S = { k: 'a'; a: 1 } | { k: 'b' }; function f(s: S) { return s.§a; }", /'a' does not exist/],
  ["class A { private x = 1; } console.log(new A().§x);", /private/],
  ["class A { readonly x = 1; } new A().§x = 1;", /read-only/],
  ["abstract class A {} new §A();", /abstract/],
  ["abstract class A { abstract f(): void } class B extends §A {}", /'f' is not implemented/],
  ["interface I { f(): void } class B implements §I { g() {} }", /does not implement/],
  ["const n = 5; §n();", /cannot be called/],
  ["for (const x of §5) console.log(x);", /not iterable/],
  ["function f(list: readonly number[]) { §list.push(1); }", /readonly/],
];

for (const [marked, message] of [...unsupported, ...illTyped]) {
  test(marked, () => {
    const source = marked.replace("§", "");
    const project = new Project({ "app.ts": `// The line before.\n${source}\n` });
    const { status, stderr } = project.run([silt, "build", "--objects=fixed", "app.ts"]);
    const [heading] = stderr.split("\n");
    assert.equal(status, 1, stderr);
    assert.ok(heading.startsWith(`app.ts:2:${marked.indexOf("§") + 1}: error: `), stderr);
    assert.match(heading, message);
    assert.ok(stderr.includes(source) && stderr.includes("^") && stderr.includes("\nhelp: "), stderr);
    assert.deepEqual(Object.keys(project.files()), ["app.ts"]);
  });
}

test("a comment can turn a type error off", () => {
  const project = new Project({
    "app.ts": '// @ts-expect-error\nconst n: number = "one";\nconsole.log(n);',
  });
  assert.equal(project.run([silt, "run", "app.ts"]).stdout, "one\n");
});

test("what is unsupported counts only if it can run", () => {
  const library = `export class Bag {
  items = ["a b"];
  total() { return 10n; }
  first(watch?: boolean) { return watch ? new Proxy({}, {}) : this.items[0]; }
}`;
  const build = (use) =>
    new Project({
      "bag.ts": library,
      "app.ts": `import { Bag } from "./bag";\nconsole.log(${use});`,
    }).run([silt, "build", "--objects=fixed", "--emit-c", "app.ts"]).stderr;
  assert.equal(build("new Bag().first(), typeof Proxy"), "");
  assert.match(build("new Bag().total()"), /^bag\.ts:3:\d+: error: bigint/);
  assert.match(build("new Bag().first(true)"), /^bag\.ts:4:\d+: error: `Proxy`/);
});

test("fixed layouts refuse what depends on sloppy mode or on the order of waiting modules", () => {
  const errors = (files) =>
    new Project(files).run([silt, "build", "--objects=fixed", "--emit-c", "app.ts"]).stderr;
  const loose = "module.exports = function () { return typeof this; };";
  const app = 'import f from "./f.cjs";\nconsole.log(f());';
  assert.match(errors({ "app.ts": app, "f.cjs": loose }), /outside strict mode/);
  assert.equal(errors({ "app.ts": app, "f.cjs": `"use strict";\n${loose}` }), "");
  const parts = { "slow.ts": "await 0;\nexport {};", "quick.ts": "console.log(1);" };
  assert.match(errors({ ...parts, "app.ts": 'import "./slow";\nimport "./quick";' }), /another waits/);
  assert.equal(errors({ ...parts, "app.ts": 'import "./quick";\nimport "./slow";' }), "");
});

test("what fixed layouts would get wrong only sometimes gets general objects", () => {
  const output = (source) =>
    new Project({ "app.mjs": source }).run([silt, "run", "--sanitize", "app.mjs"]).stdout;
  const stores =
    "const bytes = new Uint8Array(2);\n[1, { valueOf: () => 7 }].forEach((x, i) => (bytes[i] = x));";
  assert.equal(output(`${stores}\nconsole.log(bytes.join());`), "1,7\n");
  const early = "class A {}\nclass B extends A { constructor(early) { if (early) this.x = 1; super(); } }";
  assert.equal(
    output(`${early}\ntry { new B(true); } catch (error) { console.log(error.name); }`),
    "ReferenceError\n",
  );
});
