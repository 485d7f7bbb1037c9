// Timing of whole processes, and the figures' common forms.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const silt = path.join(root, "build/release/silt");
// Inputs, and the folder in which every tool runs.
export const work = path.join(root, "build/bench");

/**
 * @typedef {object} Job
 * @property {string[]} command
 * @property {string} [stdin] A file of the work folder.
 * @property {() => void} [prepare] Called before each run, and not timed.
 * @property {number} [runs] A limit on its runs, if it is slow.
 * @property {RegExp} [differs] What it prints when exit code 1 means that a file would change.
 */

/**
 * @typedef {{ ms: number, megabytes: number }} Cost
 * @typedef {{ runs: number, all: boolean }} Settings
 * @typedef {(settings: Settings) => string | Record<string, string> | Promise<string>} Part
 *   Measures something and returns Markdown: its own section, or several sections by name.
 */

/** The one file of the peers that matches `scope/prefix*\/file`; its name depends on the processor.
 * @param {string} scope @param {string} prefix @param {string} file */
export function peerExecutable(scope, prefix, file) {
  const folder = path.join(root, "bench/node_modules", scope);
  const [name] = fs.readdirSync(folder).filter((entry) => entry.startsWith(prefix));
  return path.join(folder, name, file);
}

/** @param {string} name */
export const peerScript = (name) => path.join(root, "bench/node_modules/.bin", name);

/** Runs a program in the work folder and returns what it prints.
 * @param {string[]} command */
export function output(command) {
  const [program, ...words] = command;
  return execFileSync(program, words, { cwd: work, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Runs a part of the in-process benchmark, which prints one JSON object for each case.
 * @param {string[]} words
 * @returns {{ name: string, ms: number, allocations: number, bytes: number, items: number }[]} */
export function micro(...words) {
  const lines = output([path.join(root, "build/release/silt_bench"), ...words]).trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Throws if the job fails, so that a quick failure is never taken for speed.
 * @param {Job} job @returns {Cost} */
function runOnce({ command, stdin, differs, prepare }) {
  prepare?.();
  const input = stdin === undefined ? "ignore" : fs.openSync(path.join(work, stdin), "r");
  const start = performance.now();
  const run = spawnSync("time", ["-f", "%M", ...command], {
    cwd: work,
    stdio: [input, "pipe", "pipe"],
    maxBuffer: 1 << 28,
  });
  const ms = performance.now() - start;
  if (input !== "ignore") fs.closeSync(input);
  if (run.status !== 0 && !(run.status === 1 && differs?.test(`${run.stdout}${run.stderr}`)))
    throw new Error(`${command.join(" ")} failed: ${run.error ?? run.stderr}`);
  return { ms, megabytes: Number(run.stderr.toString().trim().split("\n").at(-1)) / 1024 };
}

/** Runs the jobs in turn, again and again, and returns each one's medians.
 * @param {Record<string, Job>} jobs @param {number} runs @returns {Record<string, Cost>} */
export function race(jobs, runs) {
  const entries = Object.entries(jobs).map(([name, job]) => ({
    name,
    job,
    costs: /** @type {Cost[]} */ ([]),
  }));
  for (let round = 0; round < runs; round++) {
    for (const { job, costs } of entries) if (round < (job.runs ?? runs)) costs.push(runOnce(job));
  }
  return Object.fromEntries(
    entries.map(({ name, costs }) => [
      name,
      { ms: median(costs.map((c) => c.ms)), megabytes: median(costs.map((c) => c.megabytes)) },
    ]),
  );
}

/** @param {number} value */
export const figure = (value) =>
  value.toLocaleString("en", value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
/** @param {number} ms */
export const time = (ms) => `${figure(ms)} ms`;
/** @param {number} value */
export const ratio = (value) => `${value.toFixed(value < 1 ? 2 : 1)}×`;
/** @param {Cost} cost */
export const timeAndMemory = ({ ms, megabytes }) => `${time(ms)}, ${figure(megabytes)} MB`;

/** @param {string[]} header @param {string[][]} rows */
export function table(header, rows) {
  const rule = header.map((_, column) => (column === 0 ? "---" : "---:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
