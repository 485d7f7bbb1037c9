// The programs of bench/native, compiled by silt, beside Node, Bun and C.
import fs from "node:fs";
import path from "node:path";
import { sizeOf } from "../inputs.mjs";
import {
  figure,
  output,
  peerExecutable,
  peerScript,
  race,
  ratio,
  root,
  silt,
  table,
  time,
  timeAndMemory,
  work,
} from "../measure.mjs";

/** @import { Job, Part } from "../measure.mjs" */

const programs = path.join(root, "bench/native/programs");
const startUpProgram = "hello";

/** @param {number[]} values */
const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** @param {string} name @param {number} runs */
function measureProgram(name, runs) {
  const source = path.join(programs, name);
  const program = `./native/${name}`;
  const start = performance.now();
  output([silt, "build", `${source}.ts`, "-o", program]);
  const buildTime = performance.now() - start;
  output([peerScript("esbuild"), `${source}.ts`, "--log-level=error", `--outfile=${program}.mjs`]);

  /** @type {Record<string, Job>} */
  const jobs = { silt: { command: [program] } };
  if (fs.existsSync(`${source}.c`)) {
    output(["cc", "-O2", `${source}.c`, "-o", `${program}-c`, "-lm"]);
    jobs.C = { command: [`${program}-c`] };
  }
  for (const { command } of Object.values(jobs)) {
    if (output(command) !== fs.readFileSync(`${source}.out`, "utf8"))
      throw new Error(`${command} prints the wrong result`);
  }
  jobs.Node = { command: [process.execPath, `${program}.mjs`] };
  jobs.Bun = { command: [peerExecutable("@oven", "bun-", "bin/bun"), `${program}.mjs`] };
  const costs = race(jobs, runs);
  return {
    name,
    cells: ["silt", "Node", "Bun", "C"].map((tool) => (tool in costs ? timeAndMemory(costs[tool]) : "")),
    speed: Math.min(costs.Node.ms, costs.Bun.ms) / costs.silt.ms,
    memory: costs.silt.megabytes / Math.min(costs.Node.megabytes, costs.Bun.megabytes),
    built: [`${figure(Math.round(sizeOf(program) / 1024))} KB`, time(buildTime)],
  };
}

/** @type {Part} */
export function native({ runs }) {
  fs.mkdirSync(path.join(work, "native"), { recursive: true });
  const names = fs
    .readdirSync(programs)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => path.basename(name, ".ts"));
  const results = [];
  let failures = "";
  for (const name of names.filter((name) => name !== startUpProgram)) {
    try {
      results.push(measureProgram(name, Math.min(runs, 3)));
    } catch (error) {
      console.error(`${error}\n`);
      failures += `\n${name} failed, and is left out.`;
      process.exitCode = 1;
    }
  }
  const startUp = { ...measureProgram(startUpProgram, 3 * runs), name: `${startUpProgram} (start-up)` };
  const rows = [...results, startUp].map(({ name, cells, speed, memory, built }) => [
    name,
    ...cells,
    ratio(speed),
    ratio(memory),
    ...built,
  ]);
  const [speed, memory] = [results.map((r) => r.speed), results.map((r) => r.memory)].map((column) =>
    ratio(geometricMean(column)),
  );
  return `${table(["Program", "silt", "Node", "Bun", "C", "Speed", "Memory", "Executable", "Build"], rows)}

Geometric means, without the start-up row: ${speed} the speed of the faster of Node and Bun, in ${memory} the memory of the leaner.${failures}`;
}

/** @type {Part} */
export function growth({ runs }) {
  fs.mkdirSync(path.join(work, "native"), { recursive: true });
  const forms = [
    ["growing", "on"],
    ["growing", "strict"],
    ["inner-function", "strict"],
    ["pool", "strict"],
  ];
  const rows = forms.map(([name, arenas]) => {
    const program = `./native/${name}`;
    output([
      silt,
      "build",
      path.join(root, `bench/native/remedies/${name}.ts`),
      `--arenas=${arenas}`,
      "-o",
      program,
    ]);
    return [`${name}.ts`, arenas, timeAndMemory(race({ silt: { command: [program] } }, runs).silt)];
  });
  return table(["Program", "`--arenas`", "Time and memory"], rows);
}
