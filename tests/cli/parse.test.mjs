import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Project, silt } from "./project.mjs";

const sample = (name) => fs.readFileSync(new URL(`../syntax/samples/${name}`, import.meta.url));
const parse = (project, words, options) => project.run([silt, "parse", ...words], options);
const estree = (name, input) =>
  JSON.parse(parse(new Project(), ["--format", "estree", "--stdin-filepath", name], { input }).stdout);

test("prints an outline", () => {
  const stdout = `Program 0..10 is_module
  body[0]: ExpressionStatement 0..9
    expression: CallExpression 0..8
      callee: Identifier 0..1 "f"
      arguments[0]: UnaryExpression 3..6 op="-" parenthesized
        argument: Identifier 4..6 "é"
`;
  assert.deepEqual(parse(new Project({ "a b.js": "f((-é));\n" }), ["a b.js"]), {
    status: 0,
    stdout,
    stderr: "",
  });
});

// `tools/compare_estree.mjs --record` takes these from acorn and typescript-estree.
for (const name of ["every.js", "every.ts"]) {
  test(`ESTree of ${name} is the reference parser's`, () => {
    assert.deepEqual(estree(name, sample(name)), JSON.parse(sample(`${name}.json`)));
  });
}

test("ESTree offsets index the file as a JavaScript string, however it is saved", () => {
  const text = '\uFEFF"😀";\r\n`é\r\n`; last';
  const [, template, last] = estree("a.js", text).body;
  assert.equal(text.slice(last.start, last.end), "last");
  assert.equal(template.expression.quasis[0].value.cooked, "é\n");
});

test("a tree file gives what its source gives, from a path or standard input", () => {
  const project = new Project({ "a.ts": sample("every.ts"), "a.tree": "old" });
  assert.deepEqual(parse(project, ["a.ts", "--format=binary", "-o", "a.tree"]), {
    status: 0,
    stdout: "",
    stderr: "",
  });
  const input = fs.readFileSync(project.path("a.tree"));
  for (const format of ["--format=tree", "--format=estree"]) {
    const expected = parse(project, [format, "a.ts"]);
    assert.deepEqual(parse(project, [format, "a.tree"]), expected);
    assert.deepEqual(parse(project, [format, "--stdin-filepath", "x"], { input }), expected);
  }
});

test("--stats counts nodes and their bytes", () => {
  const { stdout } = parse(new Project({ "a.js": "a; // b" }), ["--stats", "a.js"]);
  assert.match(
    stdout,
    /^source bytes: 7\nnodes: 3\ncomments: 1\ntree bytes: 69\nbytes a node: 23.00\nparse time: [\d.]+ ms\n$/,
  );
});

test("--source-type decides what `await` is", () => {
  const project = new Project({ "a.js": "await (a)" });
  assert.match(parse(project, ["a.js"]).stdout, /AwaitExpression/);
  assert.match(parse(project, ["a.js", "--source-type=script"]).stdout, /CallExpression/);
});

test("a syntax error exits with 1 and writes nothing", () => {
  const project = new Project({ "a.js": "a;\nlet é = ;\n", out: "old" });
  const { status, stdout, stderr } = parse(project, ["a.js", "-o", "out"]);
  assert.deepEqual([status, stdout, project.read("out")], [1, "", "old"]);
  assert.match(stderr, /a\.js.*Expected an expression but found `;`.*2:9/);
  assert.match(stderr, /> 2 \| let é = ;/);
});

test("text that is not UTF-8 is refused", () => {
  const { status, stderr } = parse(new Project({ "a.js": Buffer.from("\uFEFFa;", "utf16le") }), ["a.js"]);
  assert.equal(status, 1);
  assert.match(stderr, /The file is UTF-16/);
});

test("other failures exit with 2 and say why", () => {
  const project = new Project({ "a.js": "a;", "cut.tree": sample("version1.js.tree").subarray(0, 100) });
  for (const [words, reason] of [
    [[], /Give one file/],
    [["a.js", "a.js"], /Give one file/],
    [["missing.js"], /missing\.js: No such file/],
    [["cut.tree"], /cut\.tree: The tree file is truncated/],
    [["a.js", "--format=xml"], /xml/],
    [["a.js", "-o", "./a.js"], /would replace the input/],
    [["a.js", "-o", "missing/out"], /missing\/out: No such file/],
  ]) {
    const { status, stdout, stderr } = parse(project, words);
    assert.deepEqual([status, stdout], [2, ""], words.join(" "));
    assert.match(stderr, reason);
  }
  assert.equal(project.read("a.js"), "a;");
});
