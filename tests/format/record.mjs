// Writes Prettier's results for the cases to expected/. Prettier comes from `npm install --prefix tools`.
import fs from "node:fs";
import { formatWithCursor } from "../../tools/node_modules/prettier/index.mjs";
import { expectedFile, report, suites } from "./cases.mjs";

const format = ({ name, text, options }) => formatWithCursor(text, { filepath: name, ...options });
for (const [suite, cases] of suites) fs.writeFileSync(expectedFile(suite), await report(cases, format));
