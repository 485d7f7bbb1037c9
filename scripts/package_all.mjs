// Packs a release for several platforms, and prints the paths. Run it as `./dev package --all`.
// usage: node package_all.mjs OUTPUT_FOLDER BUILD_FOLDER...
// A build folder that is named after a target, such as darwin-arm64, is Zig's. Any other is for this machine.
// Its executable, which was optimised with a profile, is preferred to Zig's. Its add-on is not, since it needs this
// machine's version of the C library. It must come last.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { stageApi } from "./packaging/api.mjs";
import { addBinary, ofThisMachine, onlyFor } from "./packaging/binaries.mjs";
import { addLauncher, launcherOf, packArchive, packExecutable } from "./packaging/command.mjs";
import { common, Stage } from "./packaging/stage.mjs";

/** @typedef {import("./packaging/binaries.mjs").Binary} Binary */

const [output, ...folders] = process.argv.slice(2).map((file) => path.resolve(file));
/** @type {Map<string, Binary>} by platform */
const executables = new Map();
/** @type {Map<string, Record<string, Binary>>} by platform, then by the name in the package */
const addons = new Map();
for (const folder of folders) {
  const [target, crossPlatform, library] = path.basename(folder).match(/^(\w+-(?:x64|arm64))(-\w+)?$/) ?? [];
  const platform = crossPlatform ?? ofThisMachine(folder).platform;
  const executable = path.join(folder, platform.startsWith("win32") ? "silt.exe" : "silt");
  if (fs.existsSync(executable)) executables.set(platform, { file: executable, platform, target });
  const addon = { file: path.join(folder, "silt.node"), platform, target };
  const name = `silt${library ?? (platform.startsWith("linux") ? "-glibc" : "")}.node`;
  if (fs.existsSync(addon.file)) addons.set(platform, { [name]: addon, ...addons.get(platform) });
}

// Yarn would keep a package in a zip file, from which nothing native can be run.
const unpacked = { preferUnplugged: true };
/** @type {string[]} */
const files = [];
const commandPackages = [...executables].map(([platform, executable]) => {
  const name = `@silt/cli-${platform}`;
  files.push(packArchive(executable, output), packExecutable(executable, { name, ...unpacked }, output));
  return name;
});
const addonPackages = [...addons].map(([platform, binaries]) => {
  const name = `@silt/addon-${platform}`;
  const stage = new Stage();
  for (const [file, addon] of Object.entries(binaries)) addBinary(stage, addon, file);
  files.push(stage.pack({ name, ...common, ...onlyFor(platform), ...unpacked }, output));
  return name;
});

const command = new Stage();
command.copy("README.md", "README.md");
files.push(
  command.pack({ name: "silt", ...common, ...addLauncher(command, "silt", commandPackages) }, output),
);

const { stage: api, manifest } = await stageApi();
const launching = addLauncher(api, "prettier", [...commandPackages, ...addonPackages]);
api.write("bin/prettier.cjs", launcherOf("prettier"));
api.write("addon.cjs", 'module.exports = require("./platform.cjs").loadAddon();\n');
files.push(api.pack({ ...manifest, ...launching }, output));

/** @type {(file: string) => string} */
const checksumLine = (file) =>
  `${createHash("sha256").update(fs.readFileSync(file)).digest("hex")}  ${path.basename(file)}\n`;
fs.writeFileSync(path.join(output, "SHA256SUMS"), files.map(checksumLine).join(""));
console.log(files.join("\n"));
