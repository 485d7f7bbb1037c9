// Prettier's API on silt's add-on; src/node/requests.h is the other end. Whatever silt cannot do itself, such as
// running a plugin object or wording the refusal of an option, is passed to the original package, loaded only then.
"use strict";
const path = require("node:path");
const { fileURLToPath } = require("node:url");
const addon = require("./addon.cjs");

/** @typedef {Record<string, any>} Options */

/** @type {any} */
let loadedOriginal;
// @ts-expect-error: only the packed package has this.
const original = () => (loadedOriginal ??= require("prettier-original"));

// Stands in a configuration for what JSON cannot hold; see src/workspace/node/project.cjs.
const SCRIPT_VALUE = '"$inScript"';
const MOST_WORKSPACES = 64;

/** @type {Map<string, unknown>} */
const workspaces = new Map();

/** @type {(settings: Options, useCache?: boolean) => unknown} */
function workspace(settings, useCache = true) {
  const key = JSON.stringify({ folder: process.cwd(), ...settings });
  if (!useCache) return addon.open(key);
  if (workspaces.size > MOST_WORKSPACES) workspaces.clear();
  if (!workspaces.has(key)) workspaces.set(key, addon.open(key));
  return workspaces.get(key);
}

/** @type {(file: string | URL) => string} */
const toPath = (file) => (typeof file !== "string" || file.startsWith("file:") ? fileURLToPath(file) : file);

/** @type {(value: unknown) => boolean} */
const isPlain = (value) =>
  Array.isArray(value)
    ? value.every((item) => typeof item === "string")
    : ["string", "boolean", "undefined"].includes(typeof value) || Number.isFinite(value);

/**
 * The request to format, or nothing if the call has what only the original takes.
 * @type {(text: string, options: Options | undefined) => string | undefined}
 */
function formatRequest(text, options) {
  const { filepath, ...rest } = options ?? {};
  if (rest.rangeEnd === Infinity) delete rest.rangeEnd;
  if (rest.printWidth === Infinity) rest.printWidth = Number.MAX_SAFE_INTEGER;
  if (rest.cursorOffset < 0) delete rest.cursorOffset;
  // A lone surrogate would not survive the way to UTF-8 and back.
  if (typeof text !== "string" || !text.isWellFormed() || !Object.values(rest).every(isPlain))
    return undefined;
  return JSON.stringify({ task: "format", path: filepath ? toPath(filepath) : "", options: rest });
}

/**
 * Nothing if the call is left to the original.
 * @type {(answer: [string, string]) => { formatted: string, cursorOffset: number } | undefined}
 */
function formatResult([json, formatted]) {
  const {
    defer,
    message,
    start,
    end,
    codeFrame,
    cursorOffset = -1,
  } = json ? JSON.parse(json) : /** @type {any} */ ({});
  if (defer) return undefined;
  if (message === undefined) return { formatted, cursorOffset };
  const frame = codeFrame.trimEnd();
  const error = new SyntaxError(`${message} (${start.line}:${start.column})\n${frame}`);
  throw Object.assign(error, { loc: { start, end }, codeFrame: frame });
}

/** @type {(text: string, options?: Options) => Promise<{ formatted: string, cursorOffset: number }>} */
async function formatWithCursor(text, options) {
  const request = formatRequest(text, options);
  const result = request && formatResult(await addon.ask(workspace({}), request, text));
  return result || original().formatWithCursor(text, options);
}

/** @type {(text: string, options?: Options) => Promise<string>} */
async function format(text, options) {
  return (await formatWithCursor(text, { ...options, cursorOffset: -1 })).formatted;
}

/** @type {(text: string, options?: Options) => string} */
function formatSync(text, options) {
  const request = formatRequest(text, options);
  const result = request && formatResult(addon.askSync(workspace({}), request, text));
  if (result) return result.formatted;
  throw new Error(
    "This call needs Prettier itself, for a plugin or an option, and that works only through `format`.",
  );
}

/** @type {(text: string, options?: Options) => Promise<boolean>} */
async function check(text, options) {
  return (await format(text, options)) === text;
}

/**
 * The add-on's answer, or nothing if the call is left to the original.
 * @type {(handle: unknown, request: Options) => Promise<any>}
 */
async function ask(handle, request) {
  const [json] = await addon.ask(handle, JSON.stringify(request), "");
  const answer = JSON.parse(json);
  return answer.defer || json.includes(SCRIPT_VALUE) ? undefined : answer;
}

/** @type {(file: string | URL, options?: Options) => Promise<Options | null>} */
async function resolveConfig(file, options) {
  const { useCache = true, editorconfig = false, config } = options ?? {};
  const settings = {
    useConfig: true,
    useEditorconfig: editorconfig,
    configPath: config ? toPath(config) : undefined,
  };
  const answer = file
    ? await ask(workspace(settings, useCache), { task: "config", path: toPath(file) })
    : undefined;
  return answer ? answer.options : original().resolveConfig(file, options);
}

/** @type {(file?: string | URL) => Promise<string | null>} */
async function resolveConfigFile(file) {
  const request = { task: "config", path: file ? toPath(file) : path.resolve("file") };
  const answer = await ask(workspace({ useConfig: true }, false), request);
  return answer ? (answer.file ? path.normalize(answer.file) : null) : original().resolveConfigFile(file);
}

async function clearConfigCache() {
  workspaces.clear();
  await loadedOriginal?.clearConfigCache();
}

/** @type {(file: string | URL, options?: Options) => Promise<{ ignored: boolean, inferredParser: string | null }>} */
async function getFileInfo(file, options) {
  const {
    ignorePath = [],
    withNodeModules,
    plugins,
    parser,
    resolveConfig: useConfig = true,
  } = options ?? {};
  const settings = {
    useConfig,
    withNodeModules,
    ignorePaths: [ignorePath].flat().filter(Boolean).map(toPath),
  };
  const isSupported =
    (typeof file === "string" || file instanceof URL) && isPlain(plugins) && isPlain(parser);
  const request = isSupported && { task: "describe", path: toPath(file), options: { plugins, parser } };
  return (
    (request && (await ask(workspace(settings, false), request))) || original().getFileInfo(file, options)
  );
}

/** @type {(options?: Options) => Promise<unknown>} */
async function getSupportInfo(options) {
  if (options?.plugins?.length || options?.showDeprecated) return original().getSupportInfo(options);
  // @ts-expect-error: only the packed package has this.
  return structuredClone(require("./support-info.cjs"));
}

/**
 * One of the original's namespaces, which is loaded when it is first looked into.
 * @type {(name: string) => any}
 */
const lazily = (name) =>
  new Proxy(
    {},
    {
      get: (_, key) => original()[name][key],
      has: (_, key) => key in original()[name],
      ownKeys: () => Object.keys(original()[name]),
      getOwnPropertyDescriptor: (_, key) =>
        key in original()[name]
          ? { value: original()[name][key], enumerable: true, configurable: true }
          : undefined,
    },
  );

const { version } = require("./package.json");
const doc = lazily("doc");
const util = lazily("util");
const __debug = lazily("__debug");

module.exports = {
  __debug,
  check,
  clearConfigCache,
  doc,
  format,
  formatSync,
  formatWithCursor,
  getFileInfo,
  getSupportInfo,
  resolveConfig,
  resolveConfigFile,
  util,
  version,
};
