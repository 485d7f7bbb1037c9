import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Project, silt } from "./project.mjs";
import { outcome, scenarios } from "./scenarios.mjs";

const recorded = JSON.parse(fs.readFileSync(new URL("scenarios.json", import.meta.url), "utf8"));

const canLink = Project.canLink();

for (const [name, scenario] of scenarios) {
  // Where no links can be made, a scenario that does not name its links is the same without them.
  const links = canLink ? [] : Object.keys(scenario.files).filter((file) => scenario.files[file]?.link);
  const files = Object.fromEntries(Object.entries(scenario.files).filter(([file]) => !links.includes(file)));
  const skip = links.some((link) => scenario.words.some((word) => word.includes(link)));
  test(name, { skip }, () =>
    assert.deepEqual(outcome({ ...scenario, files }, [silt, "fmt"]), recorded[name]),
  );
}
