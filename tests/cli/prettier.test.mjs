import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { canLink, silt } from "./project.mjs";
import { outcome, scenarios } from "./scenarios.mjs";

const recorded = JSON.parse(fs.readFileSync(new URL("scenarios.json", import.meta.url), "utf8"));

for (const [name, scenario] of scenarios) {
  // Where no links can be made, a scenario that does not name its links is the same without them.
  const links = canLink
    ? []
    : Object.keys(scenario.files).filter((file) => typeof scenario.files[file]?.link === "string");
  const files = Object.fromEntries(Object.entries(scenario.files).filter(([file]) => !links.includes(file)));
  const skip = links.some((link) => scenario.words.some((word) => word.includes(link)));
  test(name, { skip }, () =>
    assert.deepEqual(outcome({ ...scenario, files }, [silt, "fmt"]), recorded[name]),
  );
}
