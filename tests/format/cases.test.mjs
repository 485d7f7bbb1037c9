// Runs the cases that cases.mjs describes. Arguments choose files: `cases.test.mjs css yaml/anchors`.
import assert from "node:assert/strict";
import test from "node:test";
import { Project, silt } from "../cli/project.mjs";
import { caseFiles, readCases, withFinalBreak } from "./cases.mjs";

// Formats the cases in one run. Gives the text of each, or its error.
function formatAll(cases, flags) {
  if (cases.length === 0) return [];
  const files = cases.flatMap((item, index) => [
    [`${index}/${item.name}`, item.input],
    [`${index}/.prettierrc.json`, JSON.stringify(item.options)],
  ]);
  const project = new Project(Object.fromEntries(files));
  const paths = cases.map((item, index) => `${index}/${item.name}`);
  const run = project.run([silt, "fmt", "--write", "--log-level=error", ...flags, ...paths]);
  const lines = run.stderr.split("\n");
  const results = paths.map((path) => {
    const error = lines.find((line) => line.startsWith(`[error] ${path}: `));
    return error ? `${error.replace(/^.*?: (\w*Error: )?/, "")}\n` : withFinalBreak(project.read(path));
  });
  assert.equal(run.status, run.stderr === "" ? 0 : 2, run.stderr);
  return results;
}

for (const file of caseFiles(process.argv.slice(2))) {
  test(file, () => {
    const cases = readCases(file);
    const verified = cases.filter((item) => item.verify);
    const others = cases.filter((item) => !item.verify);
    const results = [...formatAll(verified, ["--verify"]), ...formatAll(others, [])];
    const wrong = [...verified, ...others].flatMap(({ title, expected }, index) =>
      results[index] === expected ? [] : [`${title}\n--- expected\n${expected}--- actual\n${results[index]}`],
    );
    assert.ok(wrong.length === 0, wrong.join("\n"));
  });
}
