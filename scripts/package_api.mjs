// Packs silt-prettier, and prints the tarball's path. Run it as `./dev package`.
// usage: node package_api.mjs SILT ADDON OUTPUT_FOLDER
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { getSupportInfo } from "../tools/node_modules/prettier/index.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const original = path.join(root, "tools/node_modules/prettier");
const [executable, addon, output] = process.argv.slice(2).map((file) => path.resolve(file));
const stage = fs.mkdtempSync(path.join(os.tmpdir(), "silt-package-"));
process.on("exit", () => fs.rmSync(stage, { recursive: true }));

/** @type {(name: string, text: string) => void} */
function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(stage, name)), { recursive: true });
  fs.writeFileSync(path.join(stage, name), text);
}

/** @type {(from: string, name: string) => void} */
const copy = (from, name) => fs.cpSync(from, path.join(stage, name), { recursive: true, dereference: true });

/** @type {(folder: string) => any} */
const readManifest = (folder) => JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));

copy(path.join(root, "npm/silt-prettier"), ".");
copy(path.join(root, "LICENSE"), "LICENSE");
copy(path.join(root, "npm/NOTICE"), "NOTICE");
copy(path.join(root, "docs/api.md"), "README.md");
copy(original, "node_modules/prettier-original");
copy(executable, "bin/prettier");
copy(addon, "silt.node");
execFileSync("strip", ["bin/prettier", "silt.node"], { cwd: stage });

// It has Infinity in it, which JSON has not.
const unabridged = {
  depth: Infinity,
  maxArrayLength: Infinity,
  maxStringLength: Infinity,
  breakLength: Infinity,
};
const supportInfo = JSON.parse(
  JSON.stringify(await getSupportInfo(), (_, value) => (value === Infinity ? "Infinity" : value)),
  (_, value) => (value === "Infinity" ? Infinity : value),
);
write("support-info.cjs", `module.exports = ${inspect(supportInfo, unabridged)};\n`);

// Every entry point but the main one is the original's.
const { exports } = readManifest(original);
for (const [name, files] of Object.entries(exports)) {
  if (name === "." || typeof files === "string" || !name.slice(2).match(/^(doc|standalone|plugins\/.*)$/))
    continue;
  const target = JSON.stringify(`prettier-original${name.slice(1)}`);
  write(files.require, `module.exports = require(${target});\n`);
  write(files.default, `export * from ${target};\nexport { default } from ${target};\n`);
  write(files.types, `export * from ${target};\n`);
}
const manifest = { ...readManifest(stage), exports, os: [process.platform], cpu: [process.arch] };
write("package.json", `${JSON.stringify(manifest, null, 2)}\n`);

fs.mkdirSync(output, { recursive: true });
const packed = execFileSync("npm", ["pack", "--silent", "--pack-destination", output], {
  cwd: stage,
  encoding: "utf8",
});
console.log(path.join(output, packed.trim()));
