// The main script of every process that silt starts. It reads one request a line on standard input, runs the task
// that the request names, and prints the answer as one line behind a mark. node_process.cpp is the other end.
"use strict";
const Module = require("node:module");
const path = require("node:path");

const ANSWER_MARK = "\x02silt answer\x03";
const { stdin, stdout } = process;
const print = stdout.write.bind(stdout);
const { parse, stringify } = JSON;

/**
 * The exports of CommonJS text that is run as if it were in `file`.
 * @param {string} source
 * @param {string} file
 */
function compile(source, file) {
  const module = /** @type {any} */ (new Module(file));
  module.filename = file;
  module._compile(source, file);
  return module.exports;
}

/** What a task gets after its argument. */
const helpers = {
  /** @type {(name: string, folder: string) => Promise<any>} */
  importFrom: (name, folder) =>
    compile("module.exports = (name) => import(name)", path.join(folder, "[silt]"))(name),
  /** @type {(folder: string) => NodeJS.Require} */
  requireFrom: (folder) => Module.createRequire(path.join(folder, "[silt]")),
};

const scripts = new Map();
/** @type {(() => unknown) | undefined} */
let reportReads;
/** @type {((error: Error) => void) | undefined} */
let abandon;

/** @param {any} request */
async function perform({ folder, tracker, strict, script, source, task, argument }) {
  const own = path.resolve("[silt]");
  if (source) scripts.set(script, compile(source, own));
  if (folder) process.chdir(folder);
  if (tracker) reportReads = compile(tracker, own).track(strict);
  return scripts.get(script)[task](argument, helpers);
}

/** @param {string} line */
async function answer(line) {
  // With nothing else to keep the process alive, a promise that can never settle shows at once.
  stdin.unref?.();
  const abandoned = new Promise((_, reject) => (abandon = reject));
  let reply;
  try {
    const value = await Promise.race([perform(parse(line)), abandoned]);
    reply = stringify({ value, reads: reportReads?.() });
  } catch (error) {
    reply = stringify({ error: String(/** @type {any} */ (error)?.message ?? error) });
  }
  stdin.ref?.();
  print(`${ANSWER_MARK}${reply}\n`);
}

process.on("beforeExit", () => abandon?.(new Error("It waits for something that will never happen.")));
/** @type {string[]} */
let pieces = [];
stdin.setEncoding("utf8");
stdin.on("end", () => process.exit());
stdin.on("data", (/** @type {string} */ piece) => {
  pieces.push(piece);
  if (!piece.endsWith("\n")) return;
  answer(pieces.join(""));
  pieces = [];
});
