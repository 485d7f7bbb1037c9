// Run it as `./dev bench`, which builds what it measures and installs the peers.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { prepareInputs } from "./inputs.mjs";
import { output, root, work } from "./measure.mjs";
import { example } from "./parts/example.mjs";
import { check, formatters, scaling, threads } from "./parts/formatting.mjs";
import { api, server } from "./parts/front_ends.mjs";
import { languages, writing } from "./parts/languages.mjs";
import { documents, layouts, parsers, phases, treeFile } from "./parts/internals.mjs";
import { growth, native } from "./parts/native.mjs";
import { plugins } from "./parts/plugins.mjs";

function machine() {
  const { devDependencies, optionalDependencies } = JSON.parse(
    fs.readFileSync(path.join(root, "bench/package.json"), "utf8"),
  );
  const peers = {
    oxfmt: "oxfmt",
    Biome: "@biomejs/biome",
    Prettier: "prettier",
    TypeScript: "typescript",
    Yuku: "yuku-core",
  };
  const versions = Object.entries(peers).map(([title, name]) => `${title} ${devDependencies[name]}`);
  const [compiler] = output(["c++", "--version"]).split("\n");
  return `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()} ${os.machine()}; ${compiler}.
${versions.join(", ")}, Bun ${Object.values(optionalDependencies)[0]}, Node ${process.versions.node}.`;
}

/** @type {Record<string, import("./measure.mjs").Part>} */
const parts = {
  machine,
  formatters,
  threads,
  languages,
  writing,
  plugins,
  api,
  server,
  scaling,
  phases,
  parsers,
  layouts,
  documents,
  check,
  "tree-file": treeFile,
  native,
  example,
  growth,
};

const usage = `usage: ./dev bench [PART...] [--runs N] [--all] [--write]
  PART      any of ${Object.keys(parts).join(", ")}; the default is all
  --runs N  how often each command runs (default 11); medians are reported
  --all     also run Prettier on the large inputs, which takes two more minutes
  --write   put the results into docs/performance.md, its chart and the README's headline`;

/** Replaces what stands between a section's two markers, in the page that has them.
 * @param {string} name @param {string} markdown */
function publish(name, markdown) {
  const section = new RegExp(`(?<=<!-- bench ${name} -->\n)[^]*?(?=<!-- end -->)`);
  const page = path.join(root, name === "headline" ? "README.md" : "docs/performance.md");
  const text = fs.readFileSync(page, "utf8");
  if (!section.test(text)) throw new Error(`${page} has no <!-- bench ${name} --> marker`);
  fs.writeFileSync(
    page,
    text.replace(section, () => `${markdown}\n`),
  );
  if (name === "formatters")
    fs.copyFileSync(path.join(work, "performance.svg"), path.join(root, "docs/performance.svg"));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string" },
    all: { type: "boolean" },
    write: { type: "boolean" },
    help: { type: "boolean" },
  },
});
const settings = { runs: Number(values.runs ?? 11), all: values.all ?? false };
if (values.help || !(settings.runs >= 1) || positionals.some((name) => !(name in parts))) {
  console.log(usage);
  process.exit(values.help ? 0 : 2);
}

prepareInputs();
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  console.log(`## ${name}\n`);
  try {
    const result = await parts[name](settings);
    const sections = Object.entries(typeof result === "string" ? { [name]: result } : result);
    for (const [, markdown] of sections) console.log(`${markdown}\n`);
    if (values.write) for (const [section, markdown] of sections) publish(section, markdown);
  } catch (error) {
    console.error(`${error}\n`);
    process.exitCode = 1;
  }
}
