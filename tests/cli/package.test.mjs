// Installs the packages in an empty folder and formats a project with them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { messy, Project, silt, tidy } from "./project.mjs";

const packer = fileURLToPath(new URL("../../scripts/package.mjs", import.meta.url));
const packages = new Project();
const packed = packages.run([process.execPath, packer, silt, "."]);
assert.equal(packed.status, 0, packed.stderr);
const [tarball, npmPackage] = packed.stdout.trim().replaceAll("<root>", packages.root).split("\n");

test("the npm package's bin is the executable itself", () => {
  const manifest = JSON.stringify({ scripts: { format: "silt fmt --write ." }, prettier: { semi: false } });
  const project = new Project({ "package.json": manifest, "src/a.ts": messy });
  const installed = project.run([
    "npm",
    "install",
    "--offline",
    "--no-audit",
    "--cache",
    packages.path("cache"),
    npmPackage,
  ]);
  assert.equal(installed.status, 0, installed.stderr);
  assert.equal(fs.readFileSync(project.path("node_modules/.bin/silt")).toString("latin1", 0, 4), "\x7FELF");
  assert.equal(project.run(["npm", "run", "format"]).status, 0);
  assert.equal(project.read("src/a.ts"), tidy.replace(";", ""));
});

test("the tarball's executable runs where it is unpacked", () => {
  const project = new Project({ "a.js": messy });
  assert.equal(project.run(["tar", "-xzf", tarball, "--strip-components=1"]).status, 0);
  assert.equal(project.run([project.path("bin/silt"), "fmt", "a.js"]).stdout, tidy);
  assert.match(project.read("LICENSE"), /MIT/);
  assert.match(project.read("NOTICE"), /xxHash/);
});

test("the packages have the executable's version", () => {
  assert.equal(path.basename(npmPackage), `silt-${packages.run([silt, "--version"]).stdout.trim()}.tgz`);
});

test("the release build needs no shared library", { skip: !process.env.SILT_IS_STATIC }, () => {
  assert.match(
    packages.run(["readelf", "--dynamic", silt], { env: { LC_ALL: "C" } }).stdout,
    /no dynamic section/,
  );
});
