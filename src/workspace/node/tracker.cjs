// Notes all that the code loaded after it reads, so that silt can cache what that code computes.
// script_cache.cpp takes the report.
"use strict";
const fs = require("node:fs");
const Module = /** @type {any} */ (require("node:module"));
const path = require("node:path");
const { fileURLToPath } = require("node:url");
const { isModuleNamespaceObject } = require("node:util").types;
const { MessageChannel, receiveMessageOnPort } = require("node:worker_threads");

const { statSync, readFileSync } = fs;
const start = Date.now();

/** @type {Map<string, { kind: string, name: string, exists?: boolean }>} */
const inputs = new Map();
// Whether the inputs are all that the answer depends on.
let complete =
  !process.versions.bun &&
  !/(^|\s)(-r|--require|--import|--\S*loader)\b/.test(process.env.NODE_OPTIONS ?? "");

const giveUp = () => void (complete = false);

/** @type {(kind: string, name?: string) => void} */
function note(kind, name = "") {
  inputs.set(`${kind} ${name}`, { kind, name });
}

/** @param {string} file */
function statusOf(file) {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** @type {(name: string, kind?: string) => fs.Stats | undefined} */
function notePath(name, kind = "file") {
  const status = statusOf(name);
  // What these hold changes while their stamps do not.
  if (/^\/(proc|sys|dev)\//.test(name)) giveUp();
  if (!inputs.has(`${kind} ${name}`))
    inputs.set(`${kind} ${name}`, { kind, name, exists: status !== undefined });
  return status;
}

/** @type {(object: any, name: string, before: (...words: any[]) => void) => void} */
function watchCalls(object, name, before) {
  const original = object[name];
  if (typeof original !== "function") return;
  object[name] = new Proxy(original, {
    apply(target, self, words) {
      before(...words);
      return Reflect.apply(target, self, words);
    },
  });
}

/** @type {(object: any, name: string, onRead: () => void) => void} */
function watchProperty(object, name, onRead) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  if (!original?.configurable) return;
  const read = () => {
    // Node.js's own code reads some of these while it loads modules.
    const trace = { stack: "" };
    Error.captureStackTrace(trace, read);
    const caller = trace.stack.split("\n").find((line) => /:\d+\)?$/.test(line));
    if (!/[ (]node:/.test(caller ?? "")) onRead();
    return original.get ? original.get.call(object) : original.value;
  };
  const write = (/** @type {unknown} */ value) =>
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  Object.defineProperty(object, name, { get: read, set: write });
}

// Files

/** @type {(kind: string) => (target: any, options: any) => void} */
const pathNoter = (kind) => (target, options) => {
  // A descriptor was noted when it was opened, unless it is a standard stream.
  if (typeof target === "number" || target?.fd !== undefined) return void (target < 3 && giveUp());
  if (options?.recursive) giveUp();
  notePath(path.resolve(target?.href ? fileURLToPath(target) : String(target)), kind);
};

function watchFiles() {
  const watchers = [
    {
      names: "readFile exists access realpath createReadStream openAsBlob copyFile",
      watcher: pathNoter("file"),
    },
    { names: "readdir opendir stat lstat", watcher: pathNoter("listing") },
    { names: "readlink glob statfs watch watchFile cp", watcher: giveUp },
    {
      names: "open",
      watcher: (/** @type {unknown} */ target, flags = "r") =>
        /^[wa]x?$/.test(flags) || pathNoter("file")(target, {}),
    },
  ];
  for (const { names, watcher } of watchers) {
    for (const name of names.split(" ")) {
      watchCalls(fs, name, watcher);
      watchCalls(fs, `${name}Sync`, watcher);
      watchCalls(fs.promises, name, watcher);
    }
  }
  watchCalls(fs.realpathSync, "native", pathNoter("file"));
  watchCalls(fs.realpath, "native", pathNoter("file"));
}

// Modules. Node.js looks for them without the functions above, so each place where it may look is noted here.

/** The nearest package.json says how a file is read, and what its imports mean. @param {string} folder */
function notePackageScope(folder) {
  if (!notePath(path.join(folder, "package.json")) && path.dirname(folder) !== folder) {
    notePackageScope(path.dirname(folder));
  }
}

/** @param {string} base */
function noteCandidates(base) {
  const endings = ["", ...Object.keys(Module._extensions)];
  if (endings.some((ending) => notePath(base + ending)?.isFile()) || !statusOf(base)) return;
  const manifest = path.join(base, "package.json");
  const main = notePath(manifest) && /"main"\s*:\s*"([^"]+)"/.exec(readFileSync(manifest, "utf8"))?.[1];
  if (main && path.resolve(base, main).length > base.length) noteCandidates(path.resolve(base, main));
  endings.some((ending) => notePath(path.join(base, `index${ending}`))?.isFile());
}

const HARMLESS_MODULES =
  /^(assert|buffer|console|constants|events|fs|module|path|process|querystring|stream|string_decoder|timers|url|util)(\/|$)/;

/** @type {(name: string, folder: string, strict: boolean) => void} */
function noteLookup(name, folder, strict) {
  if (Module.isBuiltin(name)) {
    if (strict && !HARMLESS_MODULES.test(name.replace("node:", ""))) giveUp();
  } else if (name.startsWith("file:")) {
    notePath(fileURLToPath(name));
  } else if (name.startsWith(".") || path.isAbsolute(name)) {
    noteCandidates(path.resolve(folder, name));
  } else if (!name.startsWith("data:")) {
    notePackageScope(folder);
    const packageName = name.split("/", name.startsWith("@") ? 2 : 1).join("/");
    for (const store of [...Module._nodeModulePaths(folder), ...Module.globalPaths]) {
      if (!notePath(store)) continue;
      noteCandidates(path.join(store, name));
      if (notePath(path.join(store, packageName, "package.json"))) break;
    }
  }
}

/** @param {string} file */
function noteModule(file) {
  notePath(file);
  notePackageScope(path.dirname(file));
}

/** @param {boolean} strict */
function watchRequires(strict) {
  const resolve = Module._resolveFilename;
  Module._resolveFilename = function (/** @type {any[]} */ ...words) {
    const [name, parent, , options] = words;
    for (const folder of options?.paths ?? [path.dirname(parent?.filename ?? name)]) {
      noteLookup(name, path.resolve(folder), strict);
    }
    const file = resolve.apply(this, words);
    if (path.isAbsolute(file)) noteModule(file);
    return file;
  };
  const load = Module._load;
  Module._load = function (/** @type {any[]} */ ...words) {
    if (Module.isBuiltin(words[0])) noteLookup(words[0], "", strict);
    const loaded = load.apply(this, words);
    // Only the newer hooks see what a required ES module imports.
    if (!Module.registerHooks && isModuleNamespaceObject(loaded)) giveUp();
    return loaded;
  };
  watchCalls(process, "getBuiltinModule", (name) => noteLookup(name, "", strict));
}

/** @type {(lookup: { name: string, parent?: string, url?: string }, strict: boolean) => void} */
function noteImport({ name, parent, url }, strict) {
  if (/^(node:)?process$/.test(name)) note("runtime");
  if (parent?.startsWith("file:") || Module.isBuiltin(name)) {
    noteLookup(name, parent?.startsWith("file:") ? path.dirname(fileURLToPath(parent)) : "", strict);
  }
  if (url?.startsWith("file:")) noteModule(fileURLToPath(url));
}

// Before Node.js 22.15, hooks run on a thread of their own.
const HOOKS_ON_THREAD = `
  let port;
  export const initialize = (data) => void (port = data);
  export async function resolve(name, context, next) {
    let url;
    try {
      const result = await next(name, context);
      url = result.url;
      return result;
    } finally {
      port.postMessage({ name, parent: context.parentURL, url });
    }
  }`;

/** Returns a function that notes the imports not yet noted. @type {(strict: boolean) => () => void} */
function watchImports(strict) {
  if (Module.registerHooks) {
    Module.registerHooks({
      resolve(/** @type {string} */ name, /** @type {any} */ context, /** @type {Function} */ next) {
        noteImport({ name, parent: context.parentURL }, strict);
        const result = next(name, context);
        noteImport({ name, url: result.url }, strict);
        return result;
      },
    });
    return () => {};
  }
  if (!Module.register) return giveUp;
  const { port1, port2 } = new MessageChannel();
  Module.register(`data:text/javascript,${encodeURIComponent(HOOKS_ON_THREAD)}`, {
    data: port2,
    transferList: [port2],
  });
  return () => {
    for (let entry; (entry = receiveMessageOnPort(port1));) noteImport(entry.message, strict);
  };
}

// The process and the world outside it

/** @param {boolean} strict */
function watchEnvironment(strict) {
  for (const name of ["NODE_OPTIONS", "NODE_PATH", "LANG", "LC_ALL"]) note("variable", name);
  /** @type {(trap: Function) => any} */
  const noting = (trap) => (/** @type {object} */ target, /** @type {string | symbol} */ name) => {
    if (typeof name === "string") note("variable", name);
    return trap(target, name);
  };
  process.env = new Proxy(process.env, {
    get: noting(Reflect.get),
    has: noting(Reflect.has),
    getOwnPropertyDescriptor: noting(Reflect.getOwnPropertyDescriptor),
    set: (target, name, value) => Reflect.set(target, name, value),
    ownKeys(target) {
      if (strict) giveUp();
      return Reflect.ownKeys(target);
    },
  });
  watchCalls(process, "cwd", () => note("folder"));
  for (const name of ["version", "versions", "execPath", "features"])
    watchProperty(process, name, () => note("runtime"));
}

function watchUntrackable() {
  const calls =
    "hrtime uptime memoryUsage cpuUsage resourceUsage getuid geteuid getgid getegid getgroups umask";
  for (const name of `${calls} binding dlopen loadEnvFile`.split(" ")) watchCalls(process, name, giveUp);
  watchCalls(process.hrtime, "bigint", giveUp);
  watchCalls(Math, "random", giveUp);
  for (const name of ["register", "registerHooks", "findPackageJSON"]) watchCalls(Module, name, giveUp);
  for (const name of ["pid", "ppid", "stdin", "report"]) watchProperty(process, name, giveUp);
  for (const name of "Date Temporal Intl performance crypto fetch WebSocket navigator localStorage".split(
    " ",
  )) {
    watchProperty(globalThis, name, giveUp);
  }
}

/**
 * Starts tracking, and returns the function that reports.
 * @param {boolean} strict Whether the code may depend on more than files and variables.
 */
exports.track = (strict) => {
  if (!complete) return () => ({ complete });
  const collectImports = watchImports(strict);
  notePath(process.execPath);
  watchRequires(strict);
  watchFiles();
  watchEnvironment(strict);
  if (strict) watchUntrackable();
  Module.syncBuiltinESMExports();
  return () => {
    collectImports();
    return { complete, start, inputs: [...inputs.values()] };
  };
};
