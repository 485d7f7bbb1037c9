// The parts of silt-prettier that are the same on every system.
import { createRequire } from "node:module";
import path from "node:path";
import { inspect } from "node:util";
import { readManifest, root, Stage } from "./stage.mjs";

const original = path.join(root, "tools/node_modules/prettier");
const { getSupportInfo } = createRequire(import.meta.url)(original);

export async function stageApi() {
  const stage = new Stage();
  stage.copy("npm/silt-prettier", ".");
  stage.copy("docs/api.md", "README.md");
  stage.copy(original, "node_modules/prettier-original");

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
  stage.write("support-info.cjs", `module.exports = ${inspect(supportInfo, unabridged)};\n`);

  // Every entry point but the main one is the original's.
  const { exports } = readManifest(original);
  for (const [name, files] of Object.entries(exports)) {
    if (name === "." || typeof files === "string" || !name.slice(2).match(/^(doc|standalone|plugins\/.*)$/))
      continue;
    const target = JSON.stringify(`prettier-original${name.slice(1)}`);
    stage.write(files.require, `module.exports = require(${target});\n`);
    stage.write(files.default, `export * from ${target};\nexport { default } from ${target};\n`);
    stage.write(files.types, `export * from ${target};\n`);
  }
  return { stage, manifest: { ...readManifest(stage.folder), exports } };
}
