// What surrounds a program: tsconfig.json, packages and JavaScript files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, silt } from "../cli/project.mjs";

const json = JSON.stringify;
const translate = (files, ...flags) =>
  new Project(files).run([silt, "build", "src/app.ts", "--emit-c", ...flags]);
const run = (files, ...flags) => new Project(files).run([silt, "run", "--sanitize", ...flags, "src/app.ts"]);
const careless = { "src/app.ts": "const text: string = null;\nconsole.log(text);" };

test("strict null checks follow tsconfig.json and what it extends", () => {
  const status = (files) => translate({ ...careless, ...files }).status;
  const strict = { "base.json": '\ufeff{ // strict\n"compilerOptions": { "strict": true, }, }' };
  assert.equal(status({}), 1);
  assert.equal(status({ "tsconfig.json": "{}" }), 0);
  assert.equal(status({ ...strict, "tsconfig.json": json({ extends: "./base" }) }), 1);
  assert.equal(
    status({
      ...strict,
      "tsconfig.json": json({ extends: ["./base.json"], compilerOptions: { strictNullChecks: false } }),
    }),
    0,
  );
});

test("--no-check skips type errors, but not early errors", () => {
  assert.equal(translate(careless, "--no-check").status, 0);
  assert.match(
    translate({ "src/app.ts": "let a = 1;\nlet a = 2;" }, "--no-check").stderr,
    /^src\/app\.ts:2:5: error: /,
  );
});

test("a broken tsconfig.json is named", () => {
  assert.match(translate({ ...careless, "tsconfig.json": "{\n  strict" }).stderr, /tsconfig\.json:\d/);
  assert.match(
    translate({ ...careless, "tsconfig.json": json({ extends: "./absent" }) }).stderr,
    /cannot find "\.\/absent"/,
  );
  assert.match(
    translate({ ...careless, "tsconfig.json": json({ extends: "./tsconfig.json" }) }).stderr,
    /extends itself/,
  );
});

test("paths, and an old target's fields", () => {
  const result = run({
    "tsconfig.json": json({
      compilerOptions: { target: "ES2020", paths: { "@lib/*": ["./absent/*", "./lib/*"] } },
    }),
    "lib/point.ts": "export class Point { label?: string; y: number; x = 1; constructor() { this.y = 2; } }",
    "src/app.ts": 'import { Point } from "@lib/point";\nconsole.log(new Point());',
  });
  assert.deepEqual(result, { status: 0, stdout: "Point { x: 1, y: 2 }\n", stderr: "" });
});

test("packages of both kinds", () => {
  const result = run(
    {
      "node_modules/modern/package.json": json({
        exports: {
          ".": { types: "./a.d.ts", require: "./absent.js", import: "./a.js" },
          "./parts/*": "./lib/*.js",
        },
        imports: { "#own": "./lib/two.js" },
      }),
      "node_modules/modern/a.js": 'export { two as default } from "#own";',
      "node_modules/modern/lib/two.js": "export const two = 2;",
      "node_modules/@old/school/package.json": json({ main: "lib/main", version: "1.2.3" }),
      "node_modules/@old/school/lib/main.js": `function Animal(name) { this.name = name; }
Animal.prototype.speak = function () { return this.name + [].slice.call(arguments).join(""); };
function Dog() { Animal.call(this, "dog"); }
Dog.prototype = Object.create(Animal.prototype);
module.exports = { Animal: Animal, Dog: Dog, version: require("../package.json").version };`,
      "src/app.ts": `import two from "modern";
import * as parts from "modern/parts/two";
import { Animal, Dog, version } from "@old/school";
console.log(two, Object.keys(parts), version, new Dog().speak("!", "?"), new Dog() instanceof Animal, new Animal("cat"));`,
    },
    "--objects=fixed",
  );
  assert.deepEqual(result, {
    status: 0,
    stdout: "2 [ 'two' ] 1.2.3 dog!? true Animal { name: 'cat' }\n",
    stderr: "",
  });
});

test("what a package may never reach is a warning, and a named error if it does", () => {
  const { status, stdout, stderr } = run(
    {
      "node_modules/wide/index.js": "module.exports = (text) => (text.length > 3 ? fetch(text) : text);",
      "src/app.ts": 'import wide from "wide";\nfor (const text of ["a", "abcd"]) console.log(wide(text));',
    },
    "--objects=fixed",
  );
  assert.deepEqual([status, stdout], [1, "a\n"]);
  assert.match(stderr, /^node_modules\/wide\/index\.js:1:\d+: warning: `fetch`[^]*imported by src\/app\.ts/);
  assert.match(stderr, /^Error: node_modules\/wide\/index\.js:1: `fetch`/m);
});
