import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { messy, Project, silt, tidy } from "../cli/project.mjs";
import { Client } from "./client.mjs";

const range = (line, character, endLine = line, endCharacter = character) => ({
  start: { line, character },
  end: { line: endLine, character: endCharacter },
});

function applyEdits(text, edits) {
  const lines = text.split(/(?<=\n)/);
  const offset = ({ line, character }) => lines.slice(0, line).join("").length + character;
  const apply = (result, { range, newText }) =>
    result.slice(0, offset(range.start)) + newText + result.slice(offset(range.end));
  return edits.reduceRight(apply, text);
}

class Editor extends Client {
  static async start(context, files, { folders = [""], capabilities = {} } = {}) {
    const editor = new Editor([silt, "lsp"]);
    context.after(() => editor.process.kill());
    editor.project = new Project(files);
    const workspaceFolders = folders.map((name) => ({ uri: editor.uri(name), name }));
    editor.capabilities = (
      await editor.request("initialize", { capabilities, workspaceFolders })
    ).result.capabilities;
    editor.notify("initialized", {});
    return editor;
  }

  uri(name) {
    return name.startsWith("untitled:") ? name : pathToFileURL(this.project.path(name)).href;
  }

  open(name, text, languageId = "") {
    const textDocument = { uri: this.uri(name) };
    this.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, version: 1, text } });
    return textDocument;
  }

  // The formatted text, or null if the server leaves it alone.
  async format(name, text, { languageId, range } = {}) {
    const method = range ? "textDocument/rangeFormatting" : "textDocument/formatting";
    const { result, error } = await this.request(method, {
      textDocument: this.open(name, text, languageId),
      range,
    });
    assert.equal(error, undefined);
    return result && applyEdits(text, result);
  }

  async diagnostics({ uri }, version = 1) {
    return (await this.take(({ params }) => params?.uri === uri && params.version === version)).params
      .diagnostics;
  }
}

test("documents of any language are formatted, whole or in part", async (context) => {
  const editor = await Editor.start(context, {});
  assert.equal(await editor.format("é #.ts", messy), tidy);
  assert.equal(await editor.format("a.css", "a{b:'😀'}\r\n"), 'a {\n  b: "😀";\n}\n');
  assert.equal(
    await editor.format("a.js", "a( '😀' );\nb( 1 );\nc( 2 );\n", { range: range(1, 0, 1, 7) }),
    "a( '😀' );\nb(1);\nc( 2 );\n",
  );
  assert.equal(await editor.format("a.unknown", "a  b"), null);
  assert.equal(await editor.stop(), 0);
});

test("a document without a telling name goes by its language", async (context) => {
  const editor = await Editor.start(context, { ".prettierrc": "semi: false" });
  assert.equal(await editor.format("untitled:1", "a;", { languageId: "typescriptreact" }), "a\n");
  assert.equal(await editor.format("notes", "a:   1", { languageId: "yaml" }), "a: 1\n");
});

test("each folder has its own ignore rules, and settings are never stale", async (context) => {
  const files = {
    "one/.prettierignore": "a.js",
    "two/.prettierrc": "semi: false",
    "three/.prettierignore": "a.js",
  };
  const editor = await Editor.start(context, files, { folders: ["one", "two"] });
  assert.equal(await editor.format("one/a.js", "a ;"), null);
  assert.equal(await editor.format("three/deep/a.js", "a ;"), null);
  assert.equal(await editor.format("two/a.js", "a ;"), "a\n");
  fs.writeFileSync(editor.project.path("two/.prettierrc"), "semi: true");
  assert.equal(await editor.format("two/a.js", "a ;"), "a;\n");
  fs.writeFileSync(editor.project.path("two/.prettierrc"), "semi: maybe");
  const { error } = await editor.request("textDocument/formatting", {
    textDocument: editor.open("two/a.js", "a"),
  });
  assert.match(error.message, /semi/);
});

test("diagnostics follow incremental changes, in either encoding", async (context) => {
  for (const [encoding, emoji] of [
    ["utf-16", 2],
    ["utf-8", 4],
  ]) {
    const editor = await Editor.start(
      context,
      {},
      { capabilities: { general: { positionEncodings: [encoding] } } },
    );
    assert.equal(editor.capabilities.positionEncoding, encoding);
    const textDocument = editor.open("a.js", 'let a;\r\n"😀"; let b;\r\n');
    assert.deepEqual(await editor.diagnostics(textDocument), []);
    const name = range(1, emoji + 8, 1, emoji + 9);
    editor.notify("textDocument/didChange", {
      textDocument: { ...textDocument, version: 2 },
      contentChanges: [{ range: name, text: "a" }],
    });
    const [redeclared] = await editor.diagnostics(textDocument, 2);
    assert.deepEqual(redeclared.range, name);
  }
});

test("a syntax error is a diagnostic in every language, and leaves the text alone", async (context) => {
  const editor = await Editor.start(context, {});
  assert.equal(await editor.format("a.json", '{\n  "a": }'), null);
  const [error] = await editor.diagnostics({ uri: editor.uri("a.json") });
  assert.deepEqual(error.range.start, { line: 1, character: 7 });
});

test("malformed messages get errors, and the server goes on", async (context) => {
  const editor = await Editor.start(context, {});
  const nextCode = async () => (await editor.take(({ error }) => error)).error.code;
  for (const [body, code] of [
    ["{", -32700],
    ["[".repeat(200_000) + "]".repeat(200_000), -32600],
    ['{"id":{}}', -32600],
    ['{"id":"x"}', -32600],
  ]) {
    editor.sendBody(body);
    assert.equal(await nextCode(), code);
  }
  editor.process.stdin.write("Content-Length: many\r\n\r\n{}");
  assert.equal(await nextCode(), -32700);
  assert.equal((await editor.request("no/such/method")).error.code, -32601);
  assert.equal((await editor.request("textDocument/formatting", { textDocument: 1 })).error.code, -32602);
  assert.equal(await editor.format("a.js", messy), tidy);
});

test("a document whose change cannot be read is not formatted from a stale text", async (context) => {
  const editor = await Editor.start(context, {});
  const textDocument = editor.open("a.js", messy);
  editor.notify("textDocument/didChange", { textDocument, contentChanges: [{ range: {}, text: "" }] });
  assert.equal((await editor.request("textDocument/formatting", { textDocument })).error.code, -32602);
});

test("a request that is cancelled while it waits is not done", async (context) => {
  // Opening the document waits for its configuration, and that for the test.
  const config = 'while (!require("fs").existsSync(__dirname + "/go")); module.exports = {};';
  const editor = await Editor.start(context, { "prettier.config.cjs": config });
  editor.send({
    id: "late",
    method: "textDocument/formatting",
    params: { textDocument: editor.open("a.js", messy) },
  });
  editor.notify("$/cancelRequest", { id: "late" });
  // The server has read the cancellation once it has taken in more than a pipe holds.
  await new Promise((resolve) => editor.process.stdin.write(" ".repeat(1 << 21), resolve));
  fs.writeFileSync(editor.project.path("go"), "");
  assert.equal((await editor.take(({ id }) => id === "late")).error.code, -32800);
});

test("requests need a running server", async () => {
  const client = new Client([silt, "lsp", "--stdio"]);
  assert.equal((await client.request("shutdown")).error.code, -32002);
  client.process.stdin.end();
  assert.equal((await client.exited)[0], 1);
});
