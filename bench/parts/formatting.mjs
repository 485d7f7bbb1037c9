// Whole runs of the formatters.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { drawChart } from "../chart.mjs";
import { filesBelow, prepareLanguages, sizeOf, treeFiles } from "../inputs.mjs";
import {
  figure,
  peerExecutable,
  peerScript,
  race,
  ratio,
  silt,
  table,
  time,
  timeAndMemory,
  work,
} from "../measure.mjs";

/** @import { Cost, Job, Part } from "../measure.mjs" */

const prettierFlags = ["--no-config", "--embedded-language-formatting=off"];

/** @param {string} target @param {boolean} onStdin @returns {Record<string, Job>} */
function formatterJobs(target, onStdin) {
  const words = onStdin ? [`--stdin-filepath=${target}`] : ["--list-different", target];
  const stdin = onStdin ? target : undefined;
  const biome = peerExecutable("@biomejs", "cli-", "biome");
  const common = { stdin, differs: onStdin ? undefined : new RegExp(`^${target}`) };
  return {
    silt: { ...common, command: [silt, "fmt", ...prettierFlags, ...words] },
    oxfmt: { ...common, command: [peerScript("oxfmt"), ...words] },
    Biome: {
      stdin,
      command: [
        biome,
        "format",
        ...(onStdin ? [`--stdin-file-path=${target}`] : ["--max-diagnostics=0", target]),
      ],
      differs: onStdin ? undefined : /Checked [1-9]/,
    },
    Prettier: {
      ...common,
      command: [peerScript("prettier"), ...prettierFlags, ...words],
      runs: onStdin ? 5 : 1,
    },
  };
}

/** @type {Part} */
export function formatters({ runs, all }) {
  const files = treeFiles();
  const megabytes = Math.round(files.reduce((sum, name) => sum + sizeOf(name), 0) / 1e6);
  const workloads = [
    { title: `Check ${figure(files.length)} files (${megabytes} MB)`, target: "tree", onStdin: false },
    { title: "Check one 9 MB file", target: "big.js", onStdin: false },
    { title: "Format 10 KB from standard input", target: "save.ts", onStdin: true },
  ];
  const results = workloads.map(({ title, target, onStdin }) => {
    const jobs = formatterJobs(target, onStdin);
    if (!onStdin && !all) delete jobs.Prettier;
    return { title, costs: race(jobs, onStdin ? 3 * runs : runs) };
  });

  const panels = results.map(({ title, costs }) => ({
    title,
    bars: ["silt", "oxfmt", "Biome"].map((name) => /** @type {[string, number]} */ ([name, costs[name].ms])),
  }));
  fs.writeFileSync(path.join(work, "performance.svg"), drawChart(panels));

  const tools = ["silt", "oxfmt", "Biome", "Prettier"];
  const rows = results.map(({ title, costs }) => [
    title,
    ...tools.map((name) => (name in costs ? timeAndMemory(costs[name]) : "not run")),
    ratio(Math.min(costs.oxfmt.ms, costs.Biome.ms) / costs.silt.ms),
  ]);
  const [tree, big, save] = results.map(({ costs }) => costs);
  /** @param {Record<string, Cost>} costs @param {string} peer */
  const against = (costs, peer) => ratio(costs[peer].ms / costs.silt.ms);
  return {
    formatters: table(["Workload", ...tools, "silt against the fastest peer"], rows),
    headline: `On ${os.availableParallelism()} cores, \`silt fmt\` checks ${figure(files.length)} files ${against(tree, "oxfmt")} as fast as oxfmt and ${against(tree, "Biome")} as fast as Biome,
and one 9 MB file ${against(big, "oxfmt")} as fast as oxfmt. It formats an editor's buffer ${against(save, "Biome")} as fast as Biome.`,
  };
}

/** @type {Part} */
export function threads({ runs }) {
  const rows = [];
  for (const [target, count] of /** @type {[string, number][]} */ ([
    ["tree", 1],
    ["tree", os.availableParallelism()],
    ["big.js", 1],
  ])) {
    /** @param {string} name @param {string} input @returns {Job} */
    const job = (name, input) => {
      const { command, differs } = formatterJobs(input, false)[name];
      return { command: [...command, `--threads=${count}`], differs };
    };
    const costs = race(
      { own: job("silt", target), peer: job("oxfmt", target), start: job("oxfmt", "empty.ts") },
      runs,
    );
    const [own, peer, start] = [costs.own.ms, costs.peer.ms, costs.start.ms];
    rows.push([
      target,
      `${count}`,
      time(own),
      time(peer),
      time(start),
      ratio(peer / own),
      ratio((peer - start) / own),
    ]);
  }
  return table(
    ["Input", "Threads", "silt", "oxfmt", "oxfmt on an empty file", "Ratio", "Ratio without that start-up"],
    rows,
  );
}

const JOINED_BYTES = 1e6;

/** Joins a language's files into one of a megabyte or more, and repeats that in another.
 * @param {string} folder @returns {string[]} a title and the two files */
function joinLanguage(folder) {
  const extension = path.basename(folder);
  const separator = extension === "yaml" ? "\n---\n" : "\n";
  let text = "";
  for (const name of filesBelow(folder))
    if (text.length < JOINED_BYTES) text += fs.readFileSync(path.join(work, name), "utf8") + separator;
  const [once, tenfold] = [`once.${extension}`, `tenfold.${extension}`];
  fs.writeFileSync(path.join(work, once), text);
  fs.writeFileSync(path.join(work, tenfold), text.repeat(10));
  return [`One .${extension} file`, once, tenfold];
}

/** @type {Part} */
export function scaling({ runs }) {
  const big = fs.readFileSync(path.join(work, "big.js"), "utf8");
  const copies = Array.from({ length: 10 }, (_, i) => `tenfold/${i}`);
  fs.writeFileSync(path.join(work, "tenfold.js"), big.repeat(10));
  for (const copy of copies) fs.cpSync(path.join(work, "tree"), path.join(work, copy), { recursive: true });
  // Printing, since a check may stop at the first difference.
  /** @type {(target: string) => Job} */
  const job = (target) =>
    path.extname(target)
      ? { command: [silt, "fmt", "--no-config", target] }
      : formatterJobs(target, false).silt;
  const rows = [
    ["Files", "tree", "tenfold"],
    ["One .js file", "big.js", "tenfold.js"],
    ...prepareLanguages().map(joinLanguage),
  ].map(([title, once, tenfold]) => {
    const { small, large } = race({ small: job(once), large: job(tenfold) }, runs);
    fs.rmSync(path.join(work, tenfold), { recursive: true });
    return [
      title,
      timeAndMemory(small),
      timeAndMemory(large),
      ratio(large.ms / small.ms),
      ratio(large.megabytes / small.megabytes),
    ];
  });
  return table(["Input", "Once", "Ten times", "Time", "Memory"], rows);
}

/** @type {Part} */
export function check({ runs }) {
  const { checking, formatting } = race(
    {
      checking: { command: [silt, "check", "tree"] },
      formatting: { command: [silt, "fmt", "--no-config", "--check", "tree"], differs: /Code style issues/ },
    },
    2 * runs + 1,
  );
  const row = [
    "tree",
    timeAndMemory(checking),
    timeAndMemory(formatting),
    ratio(formatting.ms / checking.ms),
  ];
  return table(["Input", "`silt check`", "`silt fmt --check`", "Ratio"], [row]);
}
