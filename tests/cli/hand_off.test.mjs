// Files that need a plugin or Flow go to the project's own Prettier.
import assert from "node:assert/strict";
import test from "node:test";
import { letFilesSettle, messy, Project, tidy, withPrettier } from "./project.mjs";

// Adds a language that is printed in capitals. Some texts make it misbehave.
const shout = `
  import { writeSync } from "node:fs";
  async function parse(text, options) {
    if (text.includes("crash")) process.abort();
    if (text.includes("exit")) process.exit(0);
    if (text.includes("spin")) for (;;);
    if (text.includes("wait")) await new Promise(() => {});
    if (text.includes("throw")) throw new TypeError("It went wrong.");
    if (text.includes("later")) setImmediate(() => { throw new Error("late"); });
    if (text.includes("chat")) console.log("Hello."), writeSync(1, '{"value":{"text":"wrong"}}');
    if (text.includes("?")) throw Object.assign(new SyntaxError("Too loud (2:2)"), { loc: { start: { line: 2, column: 2 } } });
    return { text: text.trim().toUpperCase() + options.shoutEnding };
  }
  export const languages = [{ name: "Shout", extensions: [".shout"], filenames: ["Loudfile"], interpreters: ["yell"], parsers: ["shout"] }];
  export const options = { shoutEnding: { type: "string", default: "", category: "Shout" } };
  export const parsers = { shout: { parse, astFormat: "shout", locStart: () => 0, locEnd: () => 0 } };
  export const printers = { shout: { print: ({ node }) => [node.text, { type: "line", hard: true }] } };`;

// Replaces the parser of JavaScript.
const rename = `
  import { parsers as own } from "prettier/plugins/babel";
  export const parsers = { babel: { ...own.babel, preprocess: (text) => text.replaceAll("old", "young") } };`;

function projectWith(config, files) {
  return new Project({
    ...withPrettier,
    "node_modules/shout/package.json": '{ "type": "module", "exports": { "import": "./index.js" } }',
    "node_modules/shout/index.js": shout,
    "node_modules/rename.mjs": rename,
    ".prettierignore": ".prettierrc*",
    ...(config && { ".prettierrc": JSON.stringify(config) }),
    ...files,
  });
}

const went = (count) => `[note] ${count} went to the project's Prettier. \`--log-level debug\` says why.\n`;
const withoutNode = { env: { PATH: "" } };

test("a plugin's language goes to Prettier, and the other files stay with silt", () => {
  const files = { "a.shout": "é😀 a", "b.js": messy, "c.shout": "C.\n", Loudfile: "d", run: "#!/bin/yell" };
  const project = projectWith({ plugins: ["shout"], shoutEnding: "." }, files);
  assert.deepEqual(project.fmt(["-l", "."]), {
    status: 1,
    stdout: "Loudfile\na.shout\nb.js\nc.shout\nrun\n",
    stderr: went("4 files"),
  });
  assert.match(project.fmt(["--diff", "a.shout"]).stdout, /\+É😀 A\.\n/);
  assert.equal(project.fmt(["-w", "--verify", "a.shout"]).status, 0);
  assert.equal(project.read("a.shout"), "É😀 A.\n");
  assert.equal(
    project.fmt(["--stdin-filepath=x.shout", "--end-of-line=crlf"], { input: "x" }).stdout,
    "X.\r\n",
  );
  // What the plugin does is known by now.
  assert.deepEqual(project.fmt(["b.js"], withoutNode), { status: 0, stdout: tidy, stderr: "" });
});

test("a plugin that replaces a parser takes its files, and those that embed its language", () => {
  const files = {
    "a.js": "old",
    "b.ts": "old",
    "c.md": "```js\nold\n```",
    "d.md": "```ts\nold\n```",
    "e.html": "<script>old</script>",
  };
  const project = projectWith({ plugins: ["./node_modules/rename.mjs"], semi: false }, files);
  const { stderr } = project.fmt(["-w", "--log-level=debug", "."]);
  const isRenamed = (name) => project.read(name).includes("young");
  assert.deepEqual(Object.keys(files).filter(isRenamed), ["a.js", "c.md", "e.html"]);
  assert.equal(project.read("a.js"), "young\n");
  assert.match(
    stderr,
    /a\.js: formatted by the project's Prettier, because the plugin ".*rename\.mjs" formats babel/,
  );
  assert.match(
    stderr,
    /b\.ts: formatted by silt\.\n.*c\.md: .* may format code inside it\.\n.*d\.md: formatted by silt\./,
  );
});

test("a fence in a plugin's language sends Markdown to Prettier", () => {
  const project = projectWith({ plugins: ["shout"] }, { "a.md": "```shout\na\n```\n" });
  assert.match(project.fmt(["a.md"]).stdout, /```shout\nA\n/);
  const off = project.fmt(["--embedded-language-formatting=off", "a.md"]);
  assert.deepEqual([off.stdout, off.stderr], ["```shout\na\n```\n", ""]);
});

test("plugins may be imported by a script, set by an override, or given as a flag", () => {
  const script = `import * as shout from "shout";
    export default { overrides: [{ files: "*.txt", options: { plugins: [shout], parser: "shout" } }] };`;
  const project = projectWith(null, { ".prettierrc.mjs": script, "a.txt": "a", "b.shout": "b" });
  assert.equal(project.fmt(["a.txt"]).stdout, "A\n");
  assert.equal(project.fmt(["--plugin=shout", "b.shout"]).stdout, "B\n");
});

test("a plugin's own function may recognise its files", () => {
  const plugin = `export * from "shout";
    export const languages = [{ name: "x", parsers: ["shout"], isSupported: ({ filepath }) => filepath.includes("loud") }];`;
  const project = projectWith(
    { plugins: ["./p.mjs"] },
    { "p.mjs": plugin, "s/loud.1": "a", "s/quiet.1": "b" },
  );
  assert.equal(project.fmt(["s"]).stdout, "A\n");
});

test("a worker that crashes, hangs or throws costs one file", () => {
  const faults = {
    crash: /ended before it had an answer/,
    exit: /ended before it had an answer/,
    throw: /TypeError: It went wrong\./,
    wait: /will never happen/,
  };
  const names = [...Object.keys(faults), "later", "z"];
  const project = projectWith(
    { plugins: ["shout"] },
    Object.fromEntries(names.map((name) => [`${name}.shout`, name])),
  );
  const { status, stderr } = project.fmt(["-w", "--threads=1", "."]);
  assert.equal(status, 2);
  for (const [name, message] of Object.entries(faults)) {
    assert.match(stderr.split(`${name}.shout: `)[1].split(".shout: ")[0], message);
    assert.equal(project.read(`${name}.shout`), name);
  }
  assert.equal(project.read("z.shout"), "Z\n");

  project.write({ "spin.shout": "spin", "a.js": messy });
  const spun = project.fmt(["-l", "--script-timeout=2", "spin.shout", "a.js"]);
  assert.deepEqual([spun.status, spun.stdout], [2, "a.js\n"]);
  assert.match(spun.stderr, /spin\.shout: [^]*stopped after 2 s/);
});

test("what a plugin prints is a warning, and never part of a file", () => {
  const { status, stdout, stderr } = projectWith({ plugins: ["shout"] }, { "a.shout": "chat" }).fmt([
    "a.shout",
  ]);
  assert.deepEqual([status, stdout], [0, "CHAT\n"]);
  assert.match(stderr, /\[warn\] a\.shout: Node\.js printed:\n\[warn\] Hello\./);
});

test("faults in a handed-off file have their place", () => {
  const project = projectWith(
    { plugins: ["shout"] },
    { "a.shout": "😀\r\nb?", "b.shout": Buffer.from([0x61, 0xe9]) },
  );
  const { status, stderr } = project.fmt(["-w", "."]);
  assert.equal(status, 2);
  assert.match(stderr, /a\.shout: SyntaxError: Too loud \(2:2\)[^]*> 2 \| b\?[^]*b\.shout: .*UTF-8/);
});

test("Flow goes to Prettier, unless it is plain JavaScript", () => {
  const files = { "a.js": "// @flow\nlet a:?string", "b.js.flow": "declare var b:1", "c.js": "// @flow\nc" };
  const { stdout, stderr } = projectWith(null, files).fmt(["."]);
  assert.equal(stdout, "// @flow\nlet a: ?string;\ndeclare var b: 1;\n// @flow\nc;\n");
  assert.equal(stderr, went("2 files"));
});

test("a file that cannot be handed off is an error that says what to install", () => {
  for (const [files, message, options] of [
    [{ "a.js.flow": "" }, /a\.js\.flow: [^]*Flow[^]*npm install --save-dev prettier`/],
    [{ "a.js.flow": "" }, /Install Node\.js/, withoutNode],
    [
      { ".prettierrc": "plugins: [absent]\n", "a.js": tidy },
      /a\.js: .*npm install --save-dev absent`.*--no-plugins/,
    ],
    [
      { ".prettierrc": "overrides:\n  - { files: a.*, options: { plugins: [absent] } }\n", "a.x": "" },
      /a\.x: .*"absent"/,
    ],
    [
      { ...withPrettier, ".prettierrc": "plugins: [prettier-plugin-svelte]\n", "a.svelte": "" },
      /save-dev prettier-plugin-svelte/,
    ],
    [
      { ".prettierrc": "plugins: [./p.cjs]\n", "p.cjs": 'throw new Error("Broken.");\n' },
      /could not be loaded\. Broken\./,
    ],
  ]) {
    const { status, stdout, stderr } = new Project(files).fmt(["-c", "."], options);
    assert.equal(status, 2);
    assert.match(stdout, /Error occurred/);
    assert.match(stderr, message);
  }
});

test("a known language plugin needs no Node.js for other files", () => {
  const project = new Project({ ".prettierrc": "plugins: [prettier-plugin-astro]", "a.js": messy });
  assert.deepEqual(project.fmt(["a.js"], withoutNode), { status: 0, stdout: tidy, stderr: "" });
});

test("--no-plugins formats without them and runs none", () => {
  const config = {
    plugins: ["./node_modules/rename.mjs", "shout"],
    overrides: [{ files: "*.txt", options: { parser: "shout" } }],
  };
  const project = projectWith(config, { "a.js": "old", "b.shout": "b", "c.txt": "c" });
  assert.deepEqual(project.fmt(["--no-plugins", "a.js", "."], withoutNode), {
    status: 0,
    stdout: `old;\n${project.read(".prettierrc")}`,
    stderr: "",
  });
});

test("--file-info says which way a file goes, and follows a change to the plugin", async () => {
  const project = projectWith({ plugins: ["shout"] }, { "a.js": "// @flow\nlet a: 1" });
  const info = (name) => JSON.parse(project.fmt(["--file-info", name]).stdout);
  await letFilesSettle();
  assert.deepEqual(info("b.js"), { ignored: false, inferredParser: "babel" });
  assert.equal(info("a.js").reason, "it is written in Flow");
  assert.deepEqual(info("a.shout"), {
    ignored: false,
    inferredParser: "shout",
    formatter: "prettier",
    reason: 'the plugin "shout" formats shout files',
  });
  project.write({ "node_modules/shout/index.js": "export const printers = { estree: {} };" });
  assert.equal(info("b.js").formatter, "prettier");
});
