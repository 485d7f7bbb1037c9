// Compares generated programs, built with --sanitize, with Node.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { checkedBuild, defaultJobs, differenceBothWays, excerpt, inParallel, run } from "../harness.mjs";
import { generate } from "./program.mjs";

const usage = `usage: node run.mjs SILT [--first SEED] [--count N] [--batch N] [--jobs N] [--keep FOLDER] [--plain]
  --batch  how many programs become the modules of one executable; a failed batch is rerun one by one
  --keep   where to save the programs that fail, with Node's output
  --plain  build without the sanitizers; much faster if CC is a compiler that does not optimise`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: "string", default: "1" },
    count: { type: "string", default: "36" },
    batch: { type: "string", default: "12" },
    jobs: { type: "string", default: defaultJobs },
    keep: { type: "string" },
    plain: { type: "boolean", default: false },
  },
});
if (positionals.length !== 1) {
  console.error(usage);
  process.exit(2);
}
const silt = resolve(positionals[0]);
const [first, count, batch] = [values.first, values.count, values.batch].map(Number);
const flags = checkedBuild.filter((flag) => !values.plain || flag !== "--sanitize");

/** @param {number} seed */
function prepare(seed) {
  const { typescript, javascript } = generate(seed);
  let expected = "";
  runInNewContext(`"use strict";${javascript}`, {
    console: { log: (/** @type {string} */ line) => (expected += `${line}\n`) },
  });
  return { name: `seed-${seed}`, typescript, expected };
}

/** @param {ReturnType<typeof prepare>[]} programs @param {string} folder */
async function fault(programs, folder) {
  for (const { name, typescript } of programs) writeFileSync(join(folder, `${name}.ts`), typescript);
  writeFileSync(join(folder, "main.ts"), programs.map(({ name }) => `import "./${name}";\n`).join(""));
  const build = await run([silt, "build", "main.ts", ...flags, "-o", "main"], { cwd: folder });
  if (build.status !== 0 || build.stderr !== "")
    return `does not build (${build.status})\n${excerpt(build.stderr.slice(Math.max(0, build.stderr.search(/^.*error/m))))}`;
  return differenceBothWays(join(folder, "main"), programs.map((p) => p.expected).join(""), folder);
}

const seeds = Array.from({ length: count }, (_, i) => first + i);
const batches = Array.from({ length: Math.ceil(count / batch) }, (_, i) =>
  seeds.slice(i * batch, (i + 1) * batch),
);
let failed = 0;
await inParallel(batches, Number(values.jobs), async (group, folder) => {
  const programs = group.map(prepare);
  const together = await fault(programs, folder);
  if (!together) return;
  let alone = 0;
  for (const program of programs) {
    const problem = programs.length === 1 ? together : await fault([program], folder);
    if (!problem) continue;
    alone++;
    console.log(`${program.name} ${problem}`);
    if (!values.keep) continue;
    mkdirSync(values.keep, { recursive: true });
    writeFileSync(join(values.keep, `${program.name}.ts`), program.typescript);
    writeFileSync(join(values.keep, `${program.name}.out`), program.expected);
  }
  if (alone === 0) console.log(`seeds ${group[0]} to ${group.at(-1)} fail only together: ${together}`);
  failed += alone || programs.length;
});
console.log(
  `${count - failed} of ${count} generated programs print what Node prints${values.plain ? "" : ", with no sanitizer report"}`,
);
process.exitCode = failed === 0 && count > 0 ? 0 : 1;
