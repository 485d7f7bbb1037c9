// What a script configuration and Tailwind's plugin add to a save, once their answers are cached.
import fs from "node:fs";
import path from "node:path";
import { race, ratio, root, silt, table, time, work } from "../measure.mjs";

/** @import { Job, Part } from "../measure.mjs" */

const ELEMENTS = 120;
const component = `export const Page = () => (<main>${Array.from(
  { length: ELEMENTS },
  (_, index) => `<p className="text-sm hover:underline p-${index % 12} flex">Paragraph ${index}</p>\n`,
).join("")}</main>);\n`;

/** @param {string} folder @param {Record<string, string>} files @returns {Job} */
function saveIn(folder, files) {
  fs.mkdirSync(path.join(work, folder), { recursive: true });
  for (const [name, text] of Object.entries({ ...files, "page.tsx": component }))
    fs.writeFileSync(path.join(work, folder, name), text);
  const page = path.join(folder, "page.tsx");
  return { command: [silt, "fmt", `--stdin-filepath=${page}`], stdin: page };
}

/** @type {Part} */
export function plugins({ runs }) {
  const plain = saveIn("with-json", { ".prettierrc.json": '{ "semi": false }' });
  const scripted = saveIn("with-tailwind", {
    "app.css": '@import "tailwindcss";',
    "prettier.config.mjs": `export default {
      semi: false, plugins: ["prettier-plugin-tailwindcss"], tailwindStylesheet: "./app.css" };`,
  });
  const modules = path.join(work, "with-tailwind/node_modules");
  if (!fs.existsSync(modules)) fs.symlinkSync(path.join(root, "bench/node_modules"), modules);
  const costs = race({ plain, scripted }, 9 * runs);
  return table(
    ["Save", "A JSON configuration", "A script and Tailwind", "Ratio"],
    [
      [
        "8 KB of JSX",
        time(costs.plain.ms),
        time(costs.scripted.ms),
        ratio(costs.scripted.ms / costs.plain.ms),
      ],
    ],
  );
}
