import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import { silt } from "../cli/project.mjs";
import { expectedFile, report, suites } from "./samples.mjs";

function flag([option, value]) {
  const name = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (typeof value !== "boolean") return `--${name}=${value}`;
  return value ? `--${name}` : `--no-${name}`;
}

function format({ name, text, options }) {
  const flags = ["--no-config", "--verify", "--stdin-filepath", name, ...Object.entries(options).map(flag)];
  const run = spawnSync(silt, ["fmt", ...flags], { input: text, encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  return { formatted: run.stdout, cursorOffset: run.stderr.trim() };
}

for (const [suite, cases] of suites) {
  test(`${suite} is formatted as Prettier does it`, async () => {
    assert.equal(await report(cases, format), fs.readFileSync(expectedFile(suite), "utf8"));
  });
}
