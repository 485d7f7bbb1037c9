// Writes a fuzz target's corpus: the project's own cases and samples, and the inputs in found/ that once broke it.
// usage: node corpus.mjs TARGET FOLDER
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { caseFiles, readCases } from "../format/cases.mjs";

const [target, folder] = process.argv.slice(2);

function filesIn(relative, extension) {
  const from = fileURLToPath(new URL(relative, import.meta.url));
  const names = fs.existsSync(from) ? fs.readdirSync(from) : [];
  return names
    .filter((name) => name.endsWith(extension))
    .map((name) => fs.readFileSync(path.join(from, name)));
}

// An input's first byte picks the language, and its second the options.
const withHeader = (language, options, text) =>
  Buffer.concat([Buffer.from([language, options]), Buffer.from(text)]);

// In the order of FormatOptions::Parser.
const endings = [
  /\.[cm]?jsx?$/,
  /\.[cm]?tsx?$/,
  /^a\.json$/,
  /\.jsonc$/,
  /\.json5$/,
  /^package\.json$/,
  /\.css$/,
  /\.scss$/,
  /\.less$/,
  /\.ya?ml$/,
  /\.md$/,
  /\.mdx$/,
  /\.graphql$/,
  /^a\.html$/,
  /\.vue$/,
  /\.component\.html$/,
  /\.lwc$/,
  /\.mjml$/,
  /\.hbs$/,
];

const seeds = {
  languages: () =>
    caseFiles()
      .flatMap(readCases)
      .map(({ name, input }, index) =>
        withHeader(
          Math.max(
            endings.findIndex((ending) => ending.test(name)),
            0,
          ),
          index % 256,
          input,
        ),
      ),
  source: () =>
    [".js", ".ts"].flatMap((extension, language) =>
      filesIn("../syntax/samples", extension).map((text) => withHeader(language, 0, text)),
    ),
  tree_file: () => filesIn("../syntax/samples", ".tree"),
};

fs.mkdirSync(folder, { recursive: true });
for (const [index, input] of [...seeds[target](), ...filesIn(`found/${target}`, "")].entries()) {
  fs.writeFileSync(path.join(folder, `seed-${index}`), input);
}
