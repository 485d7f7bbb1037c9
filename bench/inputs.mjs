// The benchmark's inputs: published npm packages, fetched once into the work folder.
import fs from "node:fs";
import path from "node:path";
import { output, silt, work } from "./measure.mjs";

const corpus = {
  "effect@3.22.6": "src",
  "rxjs@7.8.2": "src",
  "zod@4.6.7": "src",
  "three@0.188.0": "src",
  "ra-ui-materialui@5.15.7": "src",
  "eslint@9.39.5": "lib",
};

const languages = {
  css: ["bootstrap@5.3.9", "dist/css"],
  scss: ["bulma@1.0.4", "sass"],
  less: ["uikit@3.25.25", "src/less"],
  md: ["fastify@5.12.8", "docs"],
  yaml: ["@readme/oas-examples@8.2.2", "3.0/yaml"],
  graphql: ["@octokit/graphql-schema@15.26.1", "schema.graphql"],
  html: ["npm@12.2.3", "docs/output"],
  vue: ["reka-ui@2.11.0", "src"],
};
const LANGUAGE_BYTES = 1e7;

/** @param {string} name @param {string} member @param {string} folder */
function unpack(name, member, folder) {
  const tarball = output(["npm", "pack", "--silent", name]).trim();
  fs.mkdirSync(path.join(work, folder), { recursive: true });
  const depth = /\.[a-z]+$/.test(member) ? member.split("/").length : 2;
  output(["tar", "-xzf", tarball, "-C", folder, `--strip-components=${depth}`, `package/${member}`]);
  fs.rmSync(path.join(work, tarball));
}

/** @param {string} name */
export const sizeOf = (name) => fs.statSync(path.join(work, name)).size;

/** @param {string} folder */
export function filesBelow(folder) {
  const names = fs.readdirSync(path.join(work, folder), { recursive: true, encoding: "utf8" });
  return names
    .map((name) => path.join(folder, name))
    .filter((name) => fs.statSync(path.join(work, name)).isFile())
    .sort();
}

export const treeFiles = () => filesBelow("tree");

/** Leaves a folder of formatted files for each language, copied until it is large enough to time, and returns them. */
export function prepareLanguages() {
  fs.writeFileSync(path.join(work, "embedding.json"), JSON.stringify({ printWidth: 80 }));
  return Object.entries(languages).map(([extension, [name, member]]) => {
    const folder = `languages/${extension}`;
    if (fs.existsSync(path.join(work, folder))) return folder;
    unpack(name, member, `${folder}/0`);
    for (const file of filesBelow(folder))
      if (!file.endsWith(`.${extension}`)) fs.rmSync(path.join(work, file));
    output([silt, "fmt", "--no-config", "--write", folder]);
    const bytes = filesBelow(folder).reduce((sum, file) => sum + sizeOf(file), 0);
    for (let copy = 1; copy * bytes < LANGUAGE_BYTES; copy++)
      fs.cpSync(path.join(work, folder, "0"), path.join(work, folder, `${copy}`), { recursive: true });
    return folder;
  });
}

/** Leaves `tree/`, which is formatted already as a project in CI is, `big.js`, `save.ts` and `empty.ts`. */
export function prepareInputs() {
  /** @param {string} name @param {string} text */
  const write = (name, text) => fs.writeFileSync(path.join(work, name), text);
  const stamp = path.join(work, "corpus.json");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === JSON.stringify(corpus)) return;
  fs.rmSync(work, { recursive: true, force: true });
  fs.mkdirSync(work, { recursive: true });
  // A repository of its own keeps the ignore rules and settings of silt's repository out.
  output(["git", "init", "--quiet"]);

  for (const [name, member] of Object.entries(corpus)) unpack(name, member, `tree/${name.replace("@", "-")}`);
  for (const name of treeFiles()) if (!/\.[jt]sx?$/.test(name)) fs.rmSync(path.join(work, name));
  output([silt, "fmt", "--no-config", "--write", "tree"]);
  unpack("typescript@5.9.3", "lib/typescript.js", ".");
  fs.renameSync(path.join(work, "typescript.js"), path.join(work, "big.js"));

  /** @param {string} name */
  const distance = (name) => Math.abs(sizeOf(name) - 10_000);
  const [small] = treeFiles()
    .filter((name) => name.endsWith(".ts"))
    .sort((a, b) => distance(a) - distance(b));
  fs.copyFileSync(path.join(work, small), path.join(work, "save.ts"));
  write("empty.ts", "");
  write(".oxfmtrc.json", JSON.stringify({ printWidth: 80, embeddedLanguageFormatting: "off" }));
  write("biome.json", JSON.stringify({ formatter: { indentStyle: "space" }, files: { maxSize: 1e8 } }));
  write("corpus.json", JSON.stringify(corpus));
}
