// Renews the expected results from Prettier, which `npm install --prefix tools` provides. Arguments choose files
// of cases, as in `record.mjs css yaml/anchors`; without any, the samples are renewed too.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { format, formatWithCursor } from "../../tools/node_modules/prettier/index.mjs";
import { caseFiles, readCases, withFinalBreak, writeCases } from "./cases.mjs";
import { expectedFile, report, suites } from "./samples.mjs";

// Prettier looks for plugins from the current folder.
process.chdir(fileURLToPath(new URL("../../tools", import.meta.url)));

const filters = process.argv.slice(2);
for (const file of caseFiles(filters)) {
  const cases = readCases(file);
  for (const item of cases.filter(({ kind }) => kind === "output")) {
    try {
      item.expected = withFinalBreak(await format(item.input, { filepath: item.name, ...item.options }));
    } catch (error) {
      console.error(`${file}: Prettier refuses "${item.title}": ${error.message.split("\n")[0]}`);
      item.expected ??= "";
      process.exitCode = 1;
    }
  }
  writeCases(file, cases);
}

if (filters.length === 0) {
  const formatSample = ({ name, text, options }) => formatWithCursor(text, { filepath: name, ...options });
  for (const [suite, samples] of suites)
    fs.writeFileSync(expectedFile(suite), await report(samples, formatSample));
}
