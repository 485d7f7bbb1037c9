// Each call gives what the original Prettier gives.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import * as original from "../../tools/node_modules/prettier/index.mjs";
import { caseFiles, readCases, withFinalBreak } from "../format/cases.mjs";
import { install } from "./installed.mjs";

const project = install({
  ".prettierrc": JSON.stringify({
    semi: false,
    mine: [1],
    overrides: [{ files: "*.foo", options: { parser: "css" } }],
  }),
  ".editorconfig": "[*]\nindent_size = 3\nmax_line_length = 60",
  ".prettierignore": "ignored.js",
  "script/prettier.config.cjs": 'module.exports = { useTabs: true, plugins: ["./shout.cjs"] };',
  "script/shout.cjs": `
    const { doc } = require("prettier");
    exports.languages = [{ name: "Shout", parsers: ["shout"], extensions: [".shout"] }];
    exports.parsers = { shout: { parse: (text) => ({ text }), astFormat: "shout" } };
    exports.printers = { shout: { print: (path) => [path.node.text.trim().toUpperCase(), doc.builders.hardline] } };`,
  "object/prettier.config.cjs": 'module.exports = { plugins: [require("../script/shout.cjs")] };',
});
process.chdir(project.root);
const prettier = project.require("prettier");
// Asked first, since the original reorders its languages once it has looked for a parser.
const supportInfo = JSON.stringify(await original.getSupportInfo());

async function agree(name, ...given) {
  assert.deepEqual(
    await prettier[name](...given),
    await original[name](...given),
    `${name} ${JSON.stringify(given)}`,
  );
}

function runModule(code) {
  const run = project.run(["node", "--input-type=module", "--eval", code]);
  assert.equal(run.status, 0, run.stderr);
  return run.stdout.trim();
}

test("the cases of every language give what they give through the command", async () => {
  const cases = caseFiles()
    .flatMap(readCases)
    .filter(({ kind }) => kind !== "error");
  const results = await Promise.all(
    cases.map(({ input, name, options }) => prettier.format(input, { filepath: name, ...options })),
  );
  for (const [index, { title, expected }] of cases.entries())
    assert.equal(withFinalBreak(results[index]), expected, title);
});

test("formatting takes Prettier's options, with offsets in UTF-16 units", async () => {
  await agree("format", "a( 1 );", {
    parser: "babel",
    printWidth: Infinity,
    rangeEnd: Infinity,
    semi: undefined,
    other: null,
  });
  await agree("format", "'😀';a( 1 );b( 2 )", { parser: "babel", rangeStart: 5, rangeEnd: 11 });
  await agree("format", "'\ud800' ;", { parser: "babel" });
  await agree("format", "type A={|a:1|}", { parser: "flow" });
  const withCursor = ["'😀'  +  name", { parser: "typescript", cursorOffset: 11 }];
  const { formatted, cursorOffset } = await original.formatWithCursor(...withCursor);
  assert.deepEqual(await prettier.formatWithCursor(...withCursor), { formatted, cursorOffset });
  await agree("format", "<a b c>d</a>", { parser: "babel", printWidth: 5, jsxBracketSameLine: true });
  await agree("check", "a;\n", { filepath: "a.ts" });
  await agree("check", "a", { filepath: "a.ts" });
  assert.equal(prettier.formatSync("a{b:c}", { parser: "css" }), "a {\n  b: c;\n}\n");
  assert.throws(() => prettier.formatSync("a", { parser: "flow" }), /only through `format`/);
});

test("errors have Prettier's names, places and frames", async () => {
  const failure = (api, ...given) => api.format(...given).then(assert.fail, (error) => error);
  for (const given of [
    ["a", {}],
    ["a", { filepath: "a.none" }],
    ["a", { parser: "none" }],
    ["a", { parser: "babel", semi: 1 }],
  ]) {
    const [ours, theirs] = [await failure(prettier, ...given), await failure(original, ...given)];
    assert.deepEqual([ours.name, ours.message], [theirs.name, theirs.message]);
  }
  const given = ["a;\n'😀' + ;", { parser: "babel" }];
  const error = await failure(prettier, ...given);
  assert.ok(error instanceof SyntaxError);
  assert.deepEqual(error.loc.start, (await failure(original, ...given)).loc.start);
  assert.ok(error.message.endsWith(` (2:8)\n${error.codeFrame}`));
  assert.match(error.codeFrame, /^> 2 \| /m);
});

test("configurations and files are resolved alike", async () => {
  for (const file of ["a.js", "deep/a.foo", "script/a.js", pathToFileURL("a.js"), "/a.js"]) {
    await agree("resolveConfig", file);
    await agree("resolveConfig", file, { editorconfig: true });
    await agree("resolveConfigFile", file);
  }
  await agree("resolveConfig", "script/a.js", { config: ".prettierrc" });
  for (const file of ["a.vue", "a.foo", "a.none", "ignored.js", "node_modules/a/a.js"]) {
    await agree("getFileInfo", file);
    await agree("getFileInfo", file, {
      ignorePath: ".prettierignore",
      withNodeModules: true,
      resolveConfig: false,
    });
  }
  assert.equal(JSON.stringify(await prettier.getSupportInfo()), supportInfo);
  assert.equal(prettier.version, original.version);
});

test("a configuration is remembered until the cache is cleared", async () => {
  fs.mkdirSync("changing");
  const write = (tabWidth) => fs.writeFileSync("changing/.prettierrc", JSON.stringify({ tabWidth }));
  const read = async (options) => (await prettier.resolveConfig("changing/a.js", options)).tabWidth;
  write(1);
  assert.equal(await read(), 1);
  write(2);
  assert.deepEqual([await read(), await read({ useCache: false })], [1, 2]);
  await prettier.clearConfigCache();
  assert.equal(await read(), 2);
});

test("the calls of VS Code's extension work, with plugins by path and as objects", async () => {
  assert.ok(
    (await prettier.getSupportInfo({ plugins: [] })).languages.some(({ vscodeLanguageIds }) =>
      vscodeLanguageIds.includes("vue"),
    ),
  );
  for (const file of ["script/a.shout", "object/a.shout"].map((name) => project.path(name))) {
    assert.ok(await prettier.resolveConfigFile(file));
    const config = await prettier.resolveConfig(file, { editorconfig: true });
    const info = await prettier.getFileInfo(file, {
      ignorePath: project.path(".prettierignore"),
      plugins: config.plugins,
      resolveConfig: true,
    });
    assert.deepEqual(info, { ignored: false, inferredParser: "shout" });
    assert.equal(
      await prettier.format("hi", { ...config, filepath: file, parser: info.inferredParser }),
      "HI\n",
    );
  }
});

test("the original is loaded only for what needs it", () => {
  const loaded = runModule(`
    import { createRequire } from "node:module";
    import prettier, { format, resolveConfig, getFileInfo, getSupportInfo, doc, util } from "prettier";
    const hasOriginal = () => Object.keys(createRequire(process.cwd() + "/").cache).some((file) => file.includes("prettier-original"));
    await Promise.all([format("a", { filepath: "a.md" }), resolveConfig("a.js"), getFileInfo("a.js"), getSupportInfo(), prettier.format("(", { parser: "babel" }).catch(() => {})]);
    console.log(hasOriginal(), util.getStringWidth("漢"), Object.keys(doc).includes("builders"), hasOriginal());`);
  assert.equal(loaded, "false 2 true true");
  const standalone = runModule(`
    import { format } from "prettier/standalone";
    import * as postcss from "prettier/plugins/postcss";
    import { builders } from "prettier/doc";
    console.log(await format("a{}", { parser: "css", plugins: [postcss] }), builders.line.type);`);
  assert.equal(standalone, "a {\n}\n line");
});

test("deep input is an error or is formatted, also in worker threads that are ended", () => {
  const outcome = runModule(`
    import { Worker } from "node:worker_threads";
    import { once } from "node:events";
    const code = \`
      const { format, formatSync } = require("prettier");
      const deep = { babel: "[".repeat(1e5), css: "a{".repeat(1e5), yaml: "[".repeat(1e5), markdown: "> ".repeat(1e5), html: "<b>".repeat(1e5), typescript: "a" + "+a".repeat(1e5) };
      for (const [parser, text] of Object.entries(deep)) {
        try { formatSync(text, { parser }); } catch (error) { if (!(error instanceof SyntaxError)) throw error; }
        format(text, { parser }).catch(() => {});
      }
      require("worker_threads").parentPort.postMessage(formatSync("a", { parser: "babel" }));\`;
    const workers = [1, 2].map(() => new Worker(code, { eval: true, execArgv: [] }));
    const answers = await Promise.all(workers.map((worker) => once(worker, "message")));
    await Promise.all(workers.map((worker) => worker.terminate()));
    console.log(JSON.stringify(answers));`);
  assert.equal(outcome, JSON.stringify([["a;\n"], ["a;\n"]]));
});
