// Asks a project's own Tailwind for the order of classes. tailwind_order.cpp is the other end.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

/**
 * @typedef {{ importFrom(name: string, folder: string): Promise<any>, requireFrom(folder: string): NodeJS.Require }} Host
 * @typedef {{ home: string, major: number, settings: string }} Setup The package's folder, and its stylesheet or configuration.
 * @typedef {{ getClassOrder(classes: string[]): [string, bigint | null][] }} Orderer
 */

const isFile = (/** @type {string} */ file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile();

/**
 * What an entry of a package's `exports` gives to a stylesheet.
 * @type {(entry: any) => string | undefined}
 */
const styleExport = (entry) =>
  typeof entry === "string" ? entry : entry && styleExport(entry.style ?? entry.default);

/** @type {(name: string, base: string, host: Host) => string} */
function findStylesheet(name, base, host) {
  const candidates = [path.resolve(base, name)];
  const parts = name.split("/");
  const packageName = parts.splice(0, name.startsWith("@") ? 2 : 1).join("/");
  const subpath = [".", ...parts].join("/");
  for (const modules of name.startsWith(".") ? [] : (host.requireFrom(base).resolve.paths(name) ?? [])) {
    const home = path.join(modules, packageName);
    if (!isFile(path.join(home, "package.json"))) continue;
    const { exports, style } = JSON.parse(fs.readFileSync(path.join(home, "package.json"), "utf8"));
    const main = parts.length === 0 ? (styleExport(exports) ?? style ?? "index.css") : subpath;
    candidates.push(path.join(home, styleExport(exports?.[subpath]) ?? main));
    break;
  }
  const found = candidates.flatMap((file) => [file, `${file}.css`]).find(isFile);
  if (found === undefined) throw new Error(`The stylesheet "${name}" was not found from ${base}.`);
  return fs.realpathSync(found);
}

/** @type {(setup: Setup, host: Host) => Promise<Orderer>} */
function loadVersion4({ home, settings }, host) {
  const require = host.requireFrom(home);
  const stylesheet = settings || path.join(home, "theme.css");
  return require(path.join(home, "dist/lib.js")).__unstable__loadDesignSystem(
    fs.readFileSync(stylesheet, "utf8"),
    {
      base: path.dirname(stylesheet),
      async loadStylesheet(/** @type {string} */ name, /** @type {string} */ base) {
        const file = findStylesheet(name, base, host);
        return { path: file, base: path.dirname(file), content: fs.readFileSync(file, "utf8") };
      },
      async loadModule(/** @type {string} */ name, /** @type {string} */ base) {
        const file = host.requireFrom(base).resolve(name);
        const namespace = await host.importFrom(pathToFileURL(file).href, base);
        return { path: file, base: path.dirname(file), module: namespace.default ?? namespace };
      },
    },
  );
}

/** @type {(setup: Setup, host: Host) => Promise<Orderer>} */
async function loadVersion3({ home, settings }, host) {
  const load = (/** @type {string} */ file) => host.requireFrom(home)(path.join(home, file));
  const config = settings ? load("loadConfig.js")(settings) : {};
  const resolved = load("resolveConfig.js")({ ...config, content: ["none"] });
  return load("lib/lib/setupContextUtils.js").createContext(resolved);
}

/** @type {Promise<Orderer> | undefined} */
let orderer;

/**
 * For each class, its place counted from one, or zero if Tailwind has no rule for it. A process serves one setup.
 * @type {(request: { setup: Setup, classes: string[] }, host: Host) => Promise<number[]>}
 */
exports.rank = async ({ setup, classes }, host) => {
  orderer ??= (setup.major === 3 ? loadVersion3 : loadVersion4)(setup, host);
  const weights = (await orderer).getClassOrder(classes).map(([, weight]) => weight);
  const known = /** @type {bigint[]} */ ([...new Set(weights)].filter((weight) => weight !== null));
  const places = new Map(known.sort((a, b) => (a < b ? -1 : 1)).map((weight, index) => [weight, index + 1]));
  return weights.map((weight) => (weight === null ? 0 : (places.get(weight) ?? 0)));
};
