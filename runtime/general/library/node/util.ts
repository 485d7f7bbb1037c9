// More of Node's util and assert modules.

function __promised(original: Function, receiver: unknown, values: unknown[]): Promise {
  return new Promise((resolve: Function, reject: Function) => {
    silt_apply(original, receiver, [
      ...values,
      (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)),
    ]);
  });
}

// The codes that start and end each style of a terminal (ECMA-48).
function __styleCodes(): Record<string, [number, number]> {
  const codes = {
    reset: [0, 0],
    bold: [1, 22],
    dim: [2, 22],
    italic: [3, 23],
    underline: [4, 24],
    blink: [5, 25],
    inverse: [7, 27],
    hidden: [8, 28],
    strikethrough: [9, 29],
    doubleunderline: [21, 24],
    overlined: [53, 55],
  };
  ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"].forEach(
    (name: string, i: int) => {
      codes[name.toLowerCase()] = [30 + i, 39];
      codes[`${name.toLowerCase()}Bright`] = [90 + i, 39];
      codes[`bg${name}`] = [40 + i, 49];
      codes[`bg${name}Bright`] = [100 + i, 49];
    },
  );
  return { ...codes, gray: [90, 39], grey: [90, 39], bgGray: [100, 49], bgGrey: [100, 49] };
}

function __inspectWith(value: unknown, options?: any, depth?: number, colors?: boolean): string {
  "use rare";
  const chosen =
    typeof options === "object" && options !== null
      ? options
      : { showHidden: options, depth, colors };
  return new __Inspector({
    ...__inspectWith.defaultOptions,
    ...__optionsOf(chosen, " getters numericSeparator "),
  }).__show(value, 0);
}

class __module_util_types {
  static isDate(value: unknown): boolean {
    return "__time" in value;
  }
  static isRegExp(value: unknown): boolean {
    return "__pattern" in value;
  }
  static isPromise(value: unknown): boolean {
    return "__state" in value;
  }
  static isMap(value: unknown): boolean {
    return "__entries" in value;
  }
  static isSet(value: unknown): boolean {
    return "__items" in value;
  }
  static isWeakMap(value: unknown): boolean {
    return "__weakEntries" in value;
  }
  static isWeakSet(value: unknown): boolean {
    return "__weakItems" in value;
  }
  static isNativeError(value: unknown): boolean {
    return "__isError" in value;
  }
  static isBoxedPrimitive(value: unknown): boolean {
    return "__primitive" in value;
  }
  static isArrayBuffer(value: unknown): boolean {
    return "__owner" in value;
  }
  static isAnyArrayBuffer(value: unknown): boolean {
    return "__owner" in value;
  }
  static isDataView(value: unknown): boolean {
    return "__bytes" in value;
  }
  static isTypedArray(value: unknown): boolean {
    return silt_is_view(value);
  }
  static isUint8Array(value: any): boolean {
    return silt_is_view(value) && value[Symbol.toStringTag] === "Uint8Array";
  }
  static isProxy(value: unknown): boolean {
    return silt_is_proxy(value);
  }
  static isAsyncFunction(value: any): boolean {
    return typeof value === "function" && /^Async/.test(value[Symbol.toStringTag]);
  }
  static isGeneratorFunction(value: any): boolean {
    return typeof value === "function" && /Generator/.test(value[Symbol.toStringTag]);
  }
}

class __general___module_util {
  static get types(): unknown {
    return __module_util_types;
  }
  static get inspect(): Function {
    return Object.assign(__inspectWith, {
      custom: Symbol.for("nodejs.util.inspect.custom"),
      defaultOptions: {},
      colors: __styleCodes(),
    });
  }
  static get promisify(): Function {
    const custom = Symbol.for("nodejs.util.promisify.custom");
    const promisify = (original: any) => {
      if (typeof original !== "function")
        throw __typeError("original", "of type function", original);
      if (original === setTimeout) return __module_timers_promises.setTimeout;
      return (
        original[custom] ??
        function (this: unknown, ...values: unknown[]) {
          return __promised(original, this, values);
        }
      );
    };
    return Object.assign(promisify, { custom });
  }
  static aborted(signal: AbortSignal): Promise {
    return new Promise((resolve: Function) => __onAbort(signal, () => resolve()));
  }
  static callbackify(original: Function): Function {
    return function (this: unknown, ...values: any[]) {
      const done = values.pop();
      silt_apply(original, this, values).then(
        (value: unknown) => process.nextTick(done, null, value),
        (error: unknown) => process.nextTick(done, error),
      );
    };
  }
  static formatWithOptions(options: object, ...values: unknown[]): string {
    return __format(options, values);
  }
  static inherits(type: any, base: any): void {
    __hide(type, "super_", base);
    Object.setPrototypeOf(type.prototype, base.prototype);
  }
  static deprecate(original: Function): Function {
    return original;
  }
  static debuglog(section: string): Function {
    const enabled = (process.env.NODE_DEBUG ?? "")
      .toUpperCase()
      .split(",")
      .includes(section.toUpperCase());
    const log = (...values: unknown[]) =>
      enabled &&
      silt_write(2, `${section.toUpperCase()} ${process.pid}: ${__format({}, values)}\n`);
    return Object.assign(log, { enabled });
  }
  static isArray(value: unknown): boolean {
    return silt_is_array(value);
  }
  static stripVTControlCharacters(text: string): string {
    return text.replace(/\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g, "");
  }
  // Only a terminal gets styles, unless the options say otherwise.
  static styleText(format: string | string[], text: string, options?: any): string {
    if (typeof text !== "string") throw __typeError("text", "of type string", text);
    const isTerminal = options?.stream === undefined ? silt_is_terminal(1) : options.stream.isTTY;
    const forced = process.env.FORCE_COLOR;
    const isWanted =
      options?.validateStream === false ||
      (forced === undefined ? isTerminal && __colorDepth() > 1 : forced !== "0");
    return [format].flat().reduceRight((inner: string, name: string) => {
      const codes = __module_util.inspect.colors[name];
      if (codes === undefined && name !== "none")
        throw __coded(
          new TypeError(`The argument 'format' must be a known style. Received '${name}'`),
          "ERR_INVALID_ARG_VALUE",
        );
      return isWanted && codes !== undefined ? `\x1b[${codes[0]}m${inner}\x1b[${codes[1]}m` : inner;
    }, text);
  }
}

// `open` holds the pairs that are being compared, so that cycles end.
function __deepEqual(a: any, b: any, isStrict: boolean, open: [object, object][]): boolean {
  if (!silt_is_object(a) || !silt_is_object(b))
    return __sameValue(a, b) || (!isStrict && !silt_is_object(a) && !silt_is_object(b) && a == b);
  if (a === b || open.some((pair) => pair[0] === a && pair[1] === b)) return true;
  if (
    typeof a === "function" ||
    __kindOf(a) !== __kindOf(b) ||
    a[Symbol.toStringTag] !== b[Symbol.toStringTag]
  )
    return false;
  if (isStrict && silt_prototype_of(a) !== silt_prototype_of(b)) return false;
  const same = (x: unknown, y: unknown) => __deepEqual(x, y, isStrict, open);
  const keysOf = (value: object) =>
    isStrict
      ? silt_own_keys(value).filter((key: unknown) => silt_is_enumerable(value, key))
      : silt_object_keys(value);
  const keys = keysOf(a);
  __push(open, [a, b]);
  let isEqual =
    __sameValue(__essenceOf(a), __essenceOf(b)) &&
    keys.length === keysOf(b).length &&
    keys.every((key) => silt_has(b, key) && same(a[key], b[key]));
  if (isEqual && ("__entries" in a || "__items" in a)) {
    const unmatched = [...b];
    isEqual = [...a].every((entry: unknown) => {
      const at = unmatched.findIndex((other: unknown) => same(entry, other));
      return at >= 0 && unmatched.splice(at, 1);
    });
  }
  silt_take_last(open);
  return isEqual;
}

// What an object holds besides its properties and entries.
function __essenceOf(value: any): unknown {
  if ("__time" in value || "__pattern" in value) return value.__describe();
  if ("__isError" in value) return __errorHeadline(value);
  if ("__primitive" in value) return value.__primitive;
  if ("__owner" in value) return silt_join(value.__contents(), ",");
  return silt_is_array(value)
    ? value.length
    : "__entries" in value || "__items" in value
      ? value.size
      : undefined;
}

class __AssertionError extends Error {
  readonly name = "AssertionError";

  constructor(given: any) {
    super(given?.message ?? given);
    this.code = "ERR_ASSERTION";
  }
}

class __general___module_assert {
  static ifError(value: unknown): void {
    if (value !== undefined && value !== null) throw value;
  }
  static doesNotMatch(text: string, pattern: RegExp, message?: unknown): void {
    __requirePair(!pattern.test(text), text, "not to match", pattern, message);
  }
}
