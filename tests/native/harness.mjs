// What the runners of compiled programs share.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {{ status: number | string, stdout: string, stderr: string }} Outcome */

export const defaultJobs = process.env.JOBS ?? String(availableParallelism());

/**
 * Runs a command. The status is its exit code, or the name of the signal that ended it.
 * @param {string[]} command @param {{ cwd?: string, input?: string, seconds?: number, env?: object }} options
 * @returns {Promise<Outcome>}
 */
export function run([file, ...args], { cwd, input = "", seconds = 600, env } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      file,
      args,
      { cwd, env: { ...process.env, ...env }, timeout: seconds * 1000, maxBuffer: 1 << 28 },
      (error, stdout, stderr) =>
        resolve({ status: error ? (error.signal ?? error.code ?? 1) : 0, stdout, stderr }),
    );
    // A program may end without reading its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/**
 * Calls `work` on each item, `jobs` at a time, with an empty folder that is removed afterwards.
 * @template T @param {T[]} items @param {number} jobs @param {(item: T, folder: string) => Promise<void>} work
 */
export async function inParallel(items, jobs, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) {
      const folder = mkdtempSync(join(tmpdir(), "silt-test-"));
      await work(item, folder).finally(() => rmSync(folder, { recursive: true }));
    }
  };
  await Promise.all(Array.from({ length: jobs }, worker));
}

/** Says how a run departs from a clean one that prints `expected`, if it does. @param {Outcome} outcome @param {string} expected */
export function difference({ status, stdout, stderr }, expected) {
  if (status !== 0 || stderr.includes("runtime error:")) return `ends with ${status}\n${excerpt(stderr)}`;
  if (stdout === expected) return undefined;
  const [got, wanted] = [stdout.split("\n"), expected.split("\n")];
  let line = 0;
  while (got[line] === wanted[line]) line++;
  return `differs at line ${line + 1}\n${excerpt(`node: ${wanted[line]}\nsilt: ${got[line]}`)}`;
}

/** @param {string} text */
export function excerpt(text) {
  return text
    .trimEnd()
    .split("\n")
    .slice(0, 6)
    .map((line) => `    ${line.slice(0, 200)}`)
    .join("\n");
}

/** With these, an executable has fixed layouts and can be run by `differenceBothWays`. */
export const checkedBuild = ["--objects=fixed", "--sanitize", "--arenas=stress"];

/**
 * Runs such an executable as it would run for a user, and then with a sweep at every allocation.
 * @param {string} program @param {string} expected @param {string} cwd
 */
export async function differenceBothWays(program, expected, cwd) {
  for (const stress of ["0", "1"]) {
    const problem = difference(await run([program], { cwd, env: { SILT_STRESS: stress } }), expected);
    if (problem) return `with SILT_STRESS=${stress} ${problem}`;
  }
  return undefined;
}
