// The package that stands in for Prettier, and the language server.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "../../tests/lsp/client.mjs";
import { treeFiles } from "../inputs.mjs";
import { figure, median, output, peerExecutable, ratio, root, silt, table, time, work } from "../measure.mjs";

/** @import { Part, Settings } from "../measure.mjs" */

// Prettier takes a minute over the whole tree.
const SAMPLE_STEP = 5;

/** Loads a package in a new process, and formats files with it one after another.
 * @param {string} entry @param {string[]} files @returns {{ loading: number, formatting: number }} */
function timeApi(entry, files) {
  const program = `
    import fs from "node:fs";
    const [entry, ...files] = process.argv.slice(1);
    const texts = files.map((file) => fs.readFileSync(file, "utf8"));
    const start = performance.now();
    const { format } = await import(entry);
    const loaded = performance.now();
    for (const [index, filepath] of files.entries()) await format(texts[index], { filepath });
    console.log(JSON.stringify({ loading: loaded - start, formatting: performance.now() - loaded }));`;
  return JSON.parse(
    output([process.execPath, "--input-type=module", "--eval", program, pathToFileURL(entry).href, ...files]),
  );
}

/** The resident megabytes of a process after 10,000 calls, and after 100,000.
 * @param {string} entry @returns {number[]} */
function memoryOfCalls(entry) {
  const program = `
    const { format } = await import(process.argv[1]);
    const texts = { babel: "use( NUMBER )", css: "a{top:NUMBERpx}", markdown: "* NUMBER", typescript: "(NUMBER" };
    const calls = Object.entries(texts);
    const sizes = [];
    for (let call = 1; call <= 100_000; call++) {
      const [parser, text] = calls[call % calls.length];
      await format(text.replace("NUMBER", call), { parser }).catch(() => {});
      if (call === 10_000 || call === 100_000) sizes.push(process.memoryUsage.rss() / 2 ** 20);
    }
    console.log(JSON.stringify(sizes));`;
  // V8's young generation would otherwise grow for a while, whatever the package does.
  const node = [process.execPath, "--max-semi-space-size=1", "--input-type=module"];
  return JSON.parse(output([...node, "--eval", program, pathToFileURL(entry).href]));
}

/** @type {Part} */
export function api({ runs }) {
  const packed = output([
    process.execPath,
    path.join(root, "scripts/package_api.mjs"),
    silt,
    `${silt}.node`,
    ".",
  ]).trim();
  output(["tar", "-xzf", packed]);
  const entries = ["package", "package/node_modules/prettier-original"].map((folder) =>
    path.join(work, folder, "index.mjs"),
  );
  const files = treeFiles().filter((_, index) => index % SAMPLE_STEP === 0);
  const loading = entries.map((entry) =>
    median(Array.from({ length: runs }, () => timeApi(entry, []).loading)),
  );
  const formatting = entries.map((entry) => timeApi(entry, files).formatting);
  /** @type {(title: string, times: number[]) => string[]} */
  const row = (title, [own, peer]) => [title, time(own), time(peer), ratio(peer / own)];
  const [early, late] = memoryOfCalls(entries[0]).map(figure);
  return `${table(
    ["Step", "silt-prettier", "Prettier", "Ratio"],
    [row("Load", loading), row(`Format ${files.length} files`, formatting)],
  )}

The process holds ${early} MB after 10,000 small calls, a quarter of which fail, and ${late} MB after 100,000.`;
}

/** A server may wait until it is told the editor's settings.
 * @param {Client} client */
function answerWithDefaults(client) {
  client.onRequest = ({ id, params }) => client.send({ id, result: params?.items?.map(() => ({})) ?? null });
}

/** The median time from a change of save.ts to the answer to a request to format it.
 * @param {string[]} command @param {number} requests */
async function timeServer(command, requests) {
  const client = new Client(command, { cwd: work });
  const [rootUri, uri] = [work, path.join(work, "save.ts")].map((file) => pathToFileURL(file).href);
  const text = fs.readFileSync(path.join(work, "save.ts"), "utf8");
  answerWithDefaults(client);
  await client.request("initialize", { rootUri, capabilities: {} });
  client.notify("initialized", {});
  const times = [];
  // A server may need a while to load the project, and answers nothing until then.
  for (let version = 1; times.length < requests; version++) {
    if (version > 100 * requests) throw new Error(`${command[0]} does not format`);
    const changed = `${text}use( ${version} )`;
    const start = performance.now();
    if (times.length === 0) {
      client.notify("textDocument/didOpen", {
        textDocument: { uri, languageId: "typescript", version, text: changed },
      });
    } else {
      client.notify("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges: [{ text: changed }],
      });
    }
    const options = { tabSize: 2, insertSpaces: true };
    const { result } = await client.request("textDocument/formatting", { textDocument: { uri }, options });
    if (result?.length > 0) times.push(performance.now() - start);
  }
  client.process.kill();
  return median(times);
}

/** @param {Settings} settings */
export async function server({ runs }) {
  const biome = peerExecutable("@biomejs", "cli-", "biome");
  const own = await timeServer([silt, "lsp"], 20 * runs);
  const peer = await timeServer([biome, "lsp-proxy"], 20 * runs);
  output([biome, "stop"]);
  return table(
    ["Request", "silt", "Biome", "Ratio"],
    [["Format 10 KB", time(own), time(peer), ratio(peer / own)]],
  );
}
