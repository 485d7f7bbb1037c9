// Scores executables on files of cases, and fails unless all give the same result on each case. Every executable is
// started only a few times, so that one under Wine or an emulator can be scored in minutes.
// usage: node score_builds.mjs CASES.jsonl... -- SILT...
// A case is { id, group, file, options, input, output } for `fmt`, or { id, group, sourceType, input, valid } for `check`.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** @typedef {{ passed: boolean, result: string }} Outcome */

const words = process.argv.slice(2);
const executables = words.slice(words.indexOf("--") + 1).map((file) => path.resolve(file));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "silt-score-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** @type {(files: [string, string][]) => string} */
function makeFolder(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "cases-"));
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** @type {(silt: string, flags: string[], cwd: string) => string} */
function run(silt, flags, cwd) {
  const { error, status, stdout, stderr } = spawnSync(silt, flags, {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error || status === null || status > 2)
    throw new Error(`${silt} ended badly: ${stderr}`, { cause: error });
  return stdout;
}

/**
 * Cases with the same options lie in one folder, to which an override gives those options.
 * @type {(silt: string, cases: any[]) => Outcome[]}
 */
function format(silt, cases) {
  const settings = [...new Set(cases.map(({ options }) => JSON.stringify(options)))];
  const names = cases.map(
    ({ options, file }, index) => `cases/${settings.indexOf(JSON.stringify(options))}/${index}/${file}`,
  );
  const overrides = settings.map((text, index) => ({
    files: `cases/${index}/**`,
    options: JSON.parse(text),
  }));
  const folder = makeFolder(names.map((name, index) => [name, cases[index].input]));
  fs.writeFileSync(path.join(folder, "options.json"), JSON.stringify({ overrides }));
  const listing = run(
    silt,
    ["fmt", "--write", "--config=options.json", "--no-editorconfig", "cases"],
    folder,
  );
  // A file that was refused or passed over is not listed, and fails even if its input is the answer.
  const listed = new Set(listing.split("\n").map((line) => line.replace(/ \d+ms.*/, "")));
  return names.map((name, index) => {
    const result = listed.has(name) ? fs.readFileSync(path.join(folder, name), "utf8") : "not formatted";
    return { passed: result === cases[index].output, result };
  });
}

/** @type {(silt: string, cases: any[]) => Outcome[]} */
function check(silt, cases) {
  const names = cases.map(({ sourceType }, index) => `${sourceType}/${index}.js`);
  const folder = makeFolder(names.map((name, index) => [name, cases[index].input]));
  /** @type {Map<string, string>} */
  const errors = new Map();
  for (const type of new Set(cases.map(({ sourceType }) => sourceType))) {
    const report = JSON.parse(run(silt, ["check", "--format=json", `--source-type=${type}`, type], folder));
    if (report.files !== fs.readdirSync(path.join(folder, type)).length)
      throw new Error(`${silt} left files out.`);
    for (const error of report.errors)
      errors.set(error.path, (errors.get(error.path) ?? "") + JSON.stringify(error));
  }
  return names.map((name, index) => ({
    passed: errors.has(name) !== cases[index].valid,
    result: errors.get(name) ?? "",
  }));
}

for (const file of words.slice(0, words.indexOf("--"))) {
  const lines = fs.readFileSync(file, "utf8").split("\n").filter(Boolean);
  const cases = lines.map((line) => JSON.parse(line));
  const outcomes = executables.map((silt) => ("valid" in cases[0] ? check : format)(silt, cases));
  for (const [place, own] of outcomes.entries()) {
    const different = cases.filter((_, index) => own[index].result !== outcomes[0][index].result);
    const score = `${own.filter(({ passed }) => passed).length}/${cases.length}`;
    console.log(
      `${path.basename(file)} ${score}, ${different.length} unlike the first: ${executables[place]}`,
    );
    for (const { id } of different) console.log(`  ${id}`);
    if (different.length > 0) process.exitCode = 1;
  }
}
