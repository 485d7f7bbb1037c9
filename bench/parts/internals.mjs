// Phases and data layouts, measured inside one process by bench/micro.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { sizeOf } from "../inputs.mjs";
import {
  figure,
  median,
  micro,
  output,
  peerExecutable,
  ratio,
  silt,
  table,
  time,
  work,
} from "../measure.mjs";

/** @import { Part } from "../measure.mjs" */

// Named through a variable, so that checking this file's types does not need the peers.
const yukuPackage = "yuku-core";
/** @type {{ load(): { parse(text: string, options: object): unknown }, fileOptions(options: object): object }} */
const yuku = await import(yukuPackage);

/** @param {number} ms */
const throughput = (ms) => `${figure(Math.round(sizeOf("big.js") / ms / 1000))} MB/s`;
/** @param {number} bytes */
const megabytes = (bytes) => `${figure(bytes / 2 ** 20)} MB`;

/** One run of `silt parse --stats`.
 * @param {string} file */
function statistics(file) {
  const report = output([silt, "parse", "--stats", file]);
  /** @param {string} label */
  const value = (label) => Number(new RegExp(`${label}: ([\\d.]+)`).exec(report)?.[1]);
  return { ms: value("time"), nodes: value("nodes"), bytesANode: value("bytes a node") };
}

/** @type {Part} */
export function phases() {
  return table(
    ["Phase", "Time", "Throughput"],
    micro("phases", "big.js").map(({ name, ms }) => [name, time(ms), throughput(ms)]),
  );
}

/** @type {Part} */
export function parsers({ runs }) {
  const text = fs.readFileSync(path.join(work, "big.js"), "utf8");
  const core = yuku.load();
  const tsc = peerExecutable("@typescript", "typescript-", "lib/tsc");
  const tscFlags = [
    "--extendedDiagnostics",
    "--listFilesOnly",
    "--allowJs",
    "--noLib",
    "--noResolve",
    "--ignoreConfig",
  ];
  /** @type {Record<string, () => number>} */
  const timers = {
    "silt (`silt parse --stats`)": () => statistics("big.js").ms,
    "Yuku (its native call, without decoding)": () => {
      const start = performance.now();
      core.parse(text, yuku.fileOptions({ path: "big.js" }));
      return performance.now() - start;
    },
    "TypeScript 7 (its own parse time)": () => {
      const { stdout } = spawnSync(tsc, [...tscFlags, "big.js"], { cwd: work, encoding: "utf8" });
      return 1000 * Number(/Parse time: *([\d.]+)s/.exec(stdout)?.[1]);
    },
  };
  const rounds = Array.from({ length: runs }, () => Object.values(timers).map((timer) => timer()));
  const medians = Object.keys(timers).map((_, i) => median(rounds.map((round) => round[i])));
  const rows = Object.keys(timers).map((name, i) => [
    name,
    time(medians[i]),
    throughput(medians[i]),
    ratio(medians[i] / medians[0]),
  ]);
  const { nodes, bytesANode } = statistics("big.js");
  const size = `silt's tree has ${figure(nodes)} nodes, at ${figure(bytesANode)} bytes each with lists and extra fields counted.`;
  return `${table(["Parser", "Time", "Throughput", "Against silt"], rows)}\n\n${size}`;
}

/** @type {Part} */
export function treeFile({ runs }) {
  output([silt, "parse", "--format=binary", "-o", "big.tree", "big.js"]);
  const rounds = Array.from({ length: runs }, () => [statistics("big.js").ms, statistics("big.tree").ms]);
  const [parsing, loading] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  return table(
    ["Input", "Parse", "Load the tree file", "Ratio"],
    [["big.js", time(parsing), time(loading), ratio(parsing / loading)]],
  );
}

/** @type {Part} */
export function layouts() {
  const inputs = [
    { title: "Binary tree", words: [] },
    { title: "big.js", words: ["big.js"] },
  ];
  const rows = inputs.flatMap(({ title, words }) => {
    const cases = micro("layouts", ...words);
    return Array.from({ length: cases.length / 3 }, (_, i) => {
      const [build, walk, count] = cases.slice(3 * i);
      const label = `${title}, ${figure(build.items)} nodes: ${build.name}`;
      return [
        label,
        time(build.ms),
        time(walk.ms),
        time(count.ms),
        figure(build.allocations),
        megabytes(build.bytes),
      ];
    });
  });
  return table(
    ["Tree and layout", "Build and free", "Walk", "Count one kind", "Allocations", "Bytes held"],
    rows,
  );
}

/** @type {Part} */
export function documents() {
  const rows = micro("documents", "big.js").map(({ name, ms, allocations, bytes }) => [
    name,
    time(ms),
    figure(allocations),
    megabytes(bytes),
  ]);
  return table(["Documents", "Build and free", "Allocations", "Bytes held"], rows);
}
