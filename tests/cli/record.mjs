// Runs Prettier on the scenarios that scenarios.json lacks. Delete that file to record all of them again.
// Prettier comes from `npm install --prefix tools`.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { outcome, scenarios } from "./scenarios.mjs";

const file = new URL("scenarios.json", import.meta.url);
const prettier = fileURLToPath(new URL("../../tools/node_modules/.bin/prettier", import.meta.url));
const known = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
const lines = [...scenarios].map(
  ([name, scenario]) =>
    `${JSON.stringify(name)}: ${JSON.stringify(known[name] ?? outcome(scenario, [prettier]))}`,
);
fs.writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
