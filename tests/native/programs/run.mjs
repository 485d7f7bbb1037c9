// Builds the programs of this folder and compares what they print with NAME.out.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkedBuild, defaultJobs, differenceBothWays, excerpt, inParallel, run } from "../harness.mjs";

const usage = `usage: node run.mjs SILT [NAME...]  [--together N] [--jobs N]
  --together  how many programs become the modules of one executable, which saves most of the C compiler's time`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    together: { type: "string", default: "1" },
    jobs: { type: "string", default: defaultJobs },
  },
});
if (positionals.length === 0) {
  console.error(usage);
  process.exit(2);
}
const [silt, ...chosen] = positionals;

const here = dirname(fileURLToPath(import.meta.url));
const everyName = readdirSync(here, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() || entry.name.endsWith(".ts"))
  .map((entry) => entry.name.replace(/\.ts$/, ""));
const names = chosen.length > 0 ? chosen : everyName;

/** @param {string} name */
const sourceOf = (name) => join(here, existsSync(join(here, name)) ? join(name, "main.ts") : `${name}.ts`);
/** Whether a program acts on the whole process. @param {string} name */
const needsItsOwn = (name) =>
  /process\.(exit|env\.TZ)|require\.main|await /.test(readFileSync(sourceOf(name), "utf8"));

const size = Number(values.together);
const sociable = names.filter((name) => !needsItsOwn(name));
const groups = [
  ...Array.from({ length: Math.ceil(sociable.length / size) }, (_, i) =>
    sociable.slice(i * size, (i + 1) * size),
  ),
  ...names.filter(needsItsOwn).map((name) => [name]),
];

let right = 0;
await inParallel(groups, Number(values.jobs), async (group, folder) => {
  const all = join(folder, "all.ts");
  writeFileSync(all, group.map((name) => `import ${JSON.stringify(sourceOf(name))};\n`).join(""));
  const program = join(folder, "program");
  const build = await run([
    resolve(silt),
    "build",
    group.length > 1 ? all : sourceOf(group[0]),
    "-o",
    program,
    ...checkedBuild,
  ]);
  const expected = group.map((name) => readFileSync(join(here, `${name}.out`), "utf8")).join("");
  const problem =
    // A warning would mean that inference gave up, and so went untested.
    build.status === 0 && build.stderr === ""
      ? await differenceBothWays(program, expected, folder)
      : `does not build (${build.status})\n${excerpt(build.stderr)}`;
  if (problem) console.log(`${group.join(", ")} ${problem}`);
  else right += group.length;
});
console.log(`${right} of ${names.length} programs print what Node prints`);
process.exitCode = right === names.length ? 0 : 1;
