import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { silt } from "./project.mjs";
import { outcome, scenarios } from "./scenarios.mjs";

const recorded = JSON.parse(fs.readFileSync(new URL("scenarios.json", import.meta.url), "utf8"));

for (const [name, scenario] of scenarios) {
  test(name, () => assert.deepEqual(outcome(scenario, [silt, "fmt"]), recorded[name]));
}
