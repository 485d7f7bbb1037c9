// The tasks that load a project's own code: its configurations, its plugins and its Prettier.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { stripVTControlCharacters } = require("node:util");

/**
 * @typedef {{ importFrom(name: string, folder: string): Promise<any>, requireFrom(folder: string): NodeJS.Require }} Host
 * @typedef {{ file: string, shared?: string }} ConfigSource A script, or the package that a file names as its value.
 */

// A value that JSON cannot hold, such as an imported plugin, travels as its place in the configuration.
const PLACE = "$inScript";

/** @type {(source: ConfigSource, host: Host) => Promise<any>} */
async function loadConfig({ file, shared }, host) {
  const folder = path.dirname(file);
  if (shared === undefined) return (await host.importFrom(pathToFileURL(file).href, folder)).default;
  let name = shared;
  try {
    const resolved = host.requireFrom(folder).resolve(shared);
    if (resolved.endsWith(".json")) return host.requireFrom(folder)(resolved);
    name = pathToFileURL(resolved).href;
  } catch (error) {
    // Such a package can only be imported.
    if (/** @type {any} */ (error).code !== "ERR_PACKAGE_PATH_NOT_EXPORTED") throw error;
  }
  const namespace = await host.importFrom(name, folder);
  const config = "default" in namespace ? namespace.default : { ...namespace };
  return config?.__esModule ? config.default : config;
}

/** @type {(value: any, source: ConfigSource, keys: string[]) => unknown} */
function toData(value, source, keys) {
  if (value === Infinity) return Number.MAX_VALUE;
  if (typeof value === "string" && keys.at(-2) === "plugins") return value;
  if (keys.at(-2) === "plugins" && typeof value?.href === "string") return value.href;
  if (Object(value) !== value) return value;
  if (Array.isArray(value)) return value.map((item, index) => toData(item, source, [...keys, `${index}`]));
  const isPlain = Object.prototype.toString.call(value) === "[object Object]" && keys.at(-2) !== "plugins";
  if (!isPlain && keys.length > 0) return { [PLACE]: { source, keys } };
  return Object.fromEntries(
    Object.keys(value).map((key) => [key, toData(value[key], source, [...keys, key])]),
  );
}

/** @type {(data: any, host: Host) => Promise<any>} */
async function fromData(data, host) {
  if (Object(data) !== data) return data;
  if (Array.isArray(data)) return Promise.all(data.map((item) => fromData(item, host)));
  if (PLACE in data) {
    let value = await loadConfig(data[PLACE].source, host);
    for (const key of data[PLACE].keys) value = value[key];
    return value;
  }
  for (const key of Object.keys(data)) data[key] = await fromData(data[key], host);
  return data;
}

class Missing extends Error {}

/**
 * Imports a package from the first of the folders that has it.
 * @type {(name: string, folders: string[], host: Host) => Promise<any>}
 */
async function importPackage(name, folders, host) {
  for (const folder of folders) {
    try {
      return await host.importFrom(name, folder);
    } catch (error) {
      const { code, message } = /** @type {any} */ (error);
      const packageName = name.split("/", name.startsWith("@") ? 2 : 1).join("/");
      const isAbsent = code === "ERR_MODULE_NOT_FOUND" && message.includes(`'${packageName}'`);
      if (!isAbsent) throw error;
    }
  }
  throw new Missing(name);
}

/** @type {(reference: any, folders: string[], host: Host) => Promise<any>} */
async function loadPlugin(reference, folders, host) {
  if (typeof reference !== "string") return fromData(reference, host);
  const file = path.resolve(folders[0], reference);
  const isFile = path.isAbsolute(reference) || fs.statSync(file, { throwIfNoEntry: false })?.isFile();
  const namespace = await importPackage(isFile ? pathToFileURL(file).href : reference, folders, host);
  return { name: reference, ...(namespace.default ?? namespace) };
}

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** @type {(key: unknown, load: () => Promise<any>) => Promise<any>} */
function once(key, load) {
  const text = JSON.stringify(key);
  if (!loaded.has(text)) loaded.set(text, load());
  return /** @type {Promise<any>} */ (loaded.get(text));
}

/** @type {(request: any, host: Host) => Promise<any[]>} */
function loadPlugins({ plugins, folders }, host) {
  return once([plugins, folders], async () => {
    const all = [];
    for (const reference of plugins) all.push(await loadPlugin(reference, folders, host));
    return all;
  });
}

/** @type {(file: string, folders: string[], host: Host) => Promise<any>} */
function loadPrettier(file, folders, host) {
  const places = [path.dirname(file), ...folders];
  return once(places, async () => {
    const namespace = await importPackage("prettier", places, host);
    return namespace.formatWithCursor ? namespace : namespace.default;
  });
}

/** @type {(task: (request: any, host: Host) => Promise<unknown>) => typeof task} */
const reportingMissing = (task) => (request, host) =>
  task(request, host).catch((error) => {
    if (error instanceof Missing) return { missing: error.message };
    throw error;
  });

/**
 * The place and the bare message of a syntax error, or nothing for another error.
 * @type {(error: any, text: string) => { offset: number, message: string } | undefined}
 */
function toSyntaxError(error, text) {
  const { line, column } = error?.loc?.start ?? {};
  if (!Number.isInteger(line)) return undefined;
  const before = text.split(/(?<=\n|\r(?!\n))/, Math.max(line - 1, 0)).join("");
  const message = stripVTControlCharacters(String(error.message)).split("\n")[0];
  return {
    offset: before.length + Math.max((column ?? 1) - 1, 0),
    message: message.replace(/ \(\d+:\d+\)$/, ""),
  };
}

/** @type {(source: ConfigSource, host: Host) => Promise<unknown>} */
exports.config = async (source, host) => toData(await loadConfig(source, host), source, []);

// What a plugin adds to Prettier, or replaces in it.
exports.describe = reportingMissing(async ({ plugin: reference, folders }, host) => {
  const plugin = await loadPlugin(reference, folders, host);
  return {
    parsers: Object.keys(plugin.parsers ?? {}),
    printers: Object.keys(plugin.printers ?? {}),
    options: Object.keys(plugin.options ?? {}),
    languages: (plugin.languages ?? []).map((/** @type {any} */ language) => ({
      parser: language.parsers?.[0],
      tags: [language.name?.toLowerCase(), ...(language.aliases ?? [])],
      extensions: language.extensions,
      filenames: language.filenames,
      interpreters: language.interpreters,
      decides: typeof language.isSupported === "function",
    })),
  };
});

// The parser of a file that only a plugin's own function can recognise.
exports.recognise = reportingMissing(async (request, host) => {
  const languages = (await loadPlugins(request, host)).flatMap((plugin) => plugin.languages ?? []);
  return {
    parser: languages.findLast((language) => language.isSupported?.({ filepath: request.file }))?.parsers[0],
  };
});

exports.format = reportingMissing(async (request, host) => {
  const { file, text, folders, verify } = request;
  const prettier = await loadPrettier(file, folders, host);
  const plugins = await loadPlugins(request, host);
  const options = { ...(await fromData(request.options, host)), plugins };
  let result;
  try {
    result = await prettier.formatWithCursor(text, { cursorOffset: -1, ...options });
  } catch (error) {
    const syntaxError = toSyntaxError(error, text);
    if (syntaxError) return { syntaxError };
    throw new Error(stripVTControlCharacters(String(error)));
  }
  if (verify) {
    try {
      await prettier.format(result.formatted, options);
    } catch {
      throw new Error("The formatted text does not parse, so the file is left as it is.");
    }
  }
  return { text: result.formatted, cursor: result.cursorOffset };
});
