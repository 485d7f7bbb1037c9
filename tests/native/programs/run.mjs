// Builds the programs of this folder and compares what they print with NAME.out.
// Only those in refused.txt may be refused, and they must be, so that the list stays true.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { defaultJobs, difference, excerpt, inParallel, run } from "../harness.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sanitize: { type: "boolean" },
    arenas: { type: "string" },
    jobs: { type: "string", default: defaultJobs },
  },
});
if (positionals.length === 0) {
  console.error("usage: node run.mjs SILT [NAME...] [--sanitize] [--arenas=off] [--jobs N]");
  process.exit(2);
}
const [silt, ...chosen] = positionals;
const flags = [
  ...(values.sanitize ? ["--sanitize"] : []),
  ...(values.arenas ? [`--arenas=${values.arenas}`] : []),
];

const here = dirname(fileURLToPath(import.meta.url));
const everyName = readdirSync(here, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() || entry.name.endsWith(".ts"))
  .map((entry) => entry.name.replace(/\.ts$/, ""));
const names = chosen.length > 0 ? chosen : everyName;
const knownRefusals = new Set(readFileSync(join(here, "refused.txt"), "utf8").match(/^[\w-]+/gm));

let right = 0;
let refused = 0;
await inParallel(names, Number(values.jobs), async (name, folder) => {
  const source = existsSync(join(here, name)) ? join(name, "main.ts") : `${name}.ts`;
  const program = join(folder, "program");
  const build = await run([resolve(silt), "build", source, "-o", program, ...flags], { cwd: here });
  if (build.status !== 0) {
    const isRefusal =
      build.status === 1 &&
      /\.ts:\d+:\d+/.test(build.stderr) &&
      !/Sanitizer|internal error/.test(build.stderr);
    if (isRefusal && knownRefusals.has(name)) refused++;
    else console.log(`${name} does not build (${build.status})\n${excerpt(build.stderr)}`);
    return;
  }
  const problem = difference(
    await run([program], { cwd: folder, seconds: 60 }),
    readFileSync(join(here, `${name}.out`), "utf8"),
  );
  if (problem) console.log(`${name} ${problem}`);
  else if (knownRefusals.has(name)) console.log(`${name} is right now: remove it from refused.txt`);
  else right++;
});
console.log(`${right} of ${names.length} programs print what Node prints; ${refused} are known refusals`);
process.exitCode = right + refused === names.length ? 0 : 1;
