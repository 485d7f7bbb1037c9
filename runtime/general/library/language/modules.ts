// What compiled modules and statements call.

let __global: any;
let __mainModule: object | undefined;
let __entryPath: string | undefined;

// The compiler adds the library's globals that the program may ask it for.
function __globalObject(): any {
  "use rare";
  if (__global !== undefined) return __global;
  __global = {};
  __hide(__global, "globalThis", __global);
  __hide(__global, "global", __global);
  return __global;
}

function __probeGlobal(name: string): unknown {
  return __globalObject()[name];
}

function __readGlobal(name: string): unknown {
  if (!(name in __globalObject())) throw new ReferenceError(`${name} is not defined`);
  return __global[name];
}

function __assignGlobal(holder: any, name: string, value: unknown, isStrict: boolean): void {
  if (isStrict && !(name in holder)) throw new ReferenceError(`${name} is not defined`);
  holder[name] = value;
}

function __evaluateText(): never {
  throw new EvalError("Code generation from strings disallowed for this context");
}

function __newModule(isEntry: boolean): object {
  const module = { id: ".", exports: {} };
  if (isEntry) __mainModule = module;
  return module;
}

function __entryModule(): object {
  return __mainModule ?? __newModule(true);
}

function __nameEntry(path: string): void {
  __entryPath = path;
}

// What `require` is as a value. The calls that name a module are resolved when the program is built.
function __requireFunction(): Function {
  "use rare";
  const require = (name: unknown) => __throwMissingModule(`${name}`);
  require.resolve = require;
  require.main = __entryModule();
  require.cache = {};
  return require;
}

function __throwMissingModule(name: string): never {
  "use rare";
  throw __coded(new Error(`Cannot find module '${name}'`), "MODULE_NOT_FOUND");
}

// Stands for a module that the library lacks. Its parts can be passed around and extended, but not called.
function __lacking(message: string): unknown {
  "use rare";
  const stop = () => silt_stop(message);
  const read = (target: any, key: unknown) =>
    typeof key === "symbol" || key === "then" || key === "__esModule" || key in target
      ? target[key]
      : __lacking(message);
  return new Proxy(class {}, { get: read, apply: stop, construct: stop });
}

// `sources` are the exports of the CommonJS modules that it exports all of.
function __finishNamespace(namespace: any, ...sources: any[]): object {
  "use rare";
  for (const source of sources)
    for (const key of silt_object_keys(source))
      if (key !== "default" && !(key in namespace)) namespace[key] = source[key];
  silt_put_property(namespace, Symbol.toStringTag, "Module", __Attribute.None);
  namespace.__isNamespace = true;
  return namespace;
}

// The namespace of a CommonJS module, or of one of Node's.
function __namespaceOf(exports: any): object {
  "use rare";
  const namespace = silt_create(null);
  namespace.default = exports;
  return __finishNamespace(namespace, exports);
}

// Runs a module once those that it imports have settled, and gives its promise if it waits.
function __evaluateAfter(body: Function, ...outcomes: any[]): Promise | undefined {
  "use rare";
  for (let i = 0; i < outcomes.length; i++) {
    const outcome = outcomes[i];
    if (outcome !== undefined && outcome.__state !== __State.Fulfilled)
      return __then(outcome, () => __evaluateAfter(body, ...outcomes.slice(i + 1)), undefined);
  }
  return body();
}

async function __importLater(run: Function, finish: Function): Promise {
  await undefined;
  await run();
  return finish();
}

function __importMeta(path: string): object {
  "use rare";
  const meta = silt_create(null);
  meta.dirname = path.slice(0, path.lastIndexOf("/")) || "/";
  meta.filename = path;
  meta.url = `file://${__percentEncoded(path, "-_.!~*'();/:@&=+$,")}`;
  return meta;
}

// The first argument of a template's tag, from each text and its source in turn.
function __template(...both: unknown[]): unknown[] {
  "use rare";
  const texts = both.filter((_: unknown, i: int) => i % 2 === 0);
  const raw = both.filter((_: unknown, i: int) => i % 2 === 1);
  silt_put_property(texts, "raw", Object.freeze(raw), __Attribute.None);
  return Object.freeze(texts);
}

function __startWithPrototype(object: object, prototype: unknown): void {
  if (prototype === null || silt_is_object(prototype)) silt_set_prototype(object, prototype);
}

function __addEnumMember(object: any, name: string, value: unknown): void {
  object[name] = value;
  if (typeof value !== "string") object[value] = name;
}

// `using` lists a function for each resource.
function __keepResource(resources: Function[], value: any, awaits: boolean): unknown {
  if (value === undefined || value === null) return value;
  if (!silt_is_object(value))
    throw new TypeError("An object is expected with `using` declarations");
  const dispose = __callable(
    (awaits ? value[Symbol.asyncDispose] : undefined) ?? value[Symbol.dispose],
  );
  __push(resources, () => silt_apply(dispose, value, []));
  return value;
}

// `thrown` is the exception that is under way, if the block has `failed`.
function __dispose(resources: Function[], failed: boolean, thrown: unknown): void {
  while (resources.length > 0) {
    try {
      resources.pop()();
    } catch (error) {
      thrown = failed
        ? new SuppressedError(error, thrown, "An error was suppressed during disposal.")
        : error;
      failed = true;
    }
  }
  if (failed) throw thrown;
}

async function __disposeAsync(resources: Function[], failed: boolean, thrown: unknown): Promise {
  while (resources.length > 0) {
    try {
      await resources.pop()();
    } catch (error) {
      thrown = failed
        ? new SuppressedError(error, thrown, "An error was suppressed during disposal.")
        : error;
      failed = true;
    }
  }
  if (failed) throw thrown;
}
