// A project outside the checkout whose `prettier` is the packed silt-prettier, which $SILT_PRETTIER names.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { Project } from "../cli/project.mjs";

const clients = {
  eslint: "9.39.5",
  "eslint-plugin-prettier": "5.5.4",
  "json-schema-to-typescript": "15.0.4",
  "lint-staged": "15.5.2",
  "pretty-quick": "4.2.2",
  typescript: "5.9.3",
};

export function install(files, { withClients = false } = {}) {
  const devDependencies = {
    prettier: `file:${path.resolve(process.env.SILT_PRETTIER)}`,
    ...(withClients && clients),
  };
  const project = new Project({ "package.json": JSON.stringify({ name: "app", devDependencies }), ...files });
  const run = project.run([
    "npm",
    "install",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
  ]);
  assert.equal(run.status, 0, run.stderr);
  assert.doesNotMatch(run.stderr, /peer|ERESOLVE/);
  return Object.assign(project, { require: createRequire(project.path("index.js")) });
}
