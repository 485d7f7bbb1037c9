declare function silt_log(descriptor: int, values: shown): void;
declare function silt_log_value(descriptor: int, value: shown): void;
declare function silt_log_primitive(descriptor: int, value: unknown): void;
declare function silt_format_arguments(values: shown): string;
declare function silt_inspect(value: shown, depth: int, items: int, width: int): string;
declare function silt_console_group(levels: int): void;
declare function silt_text_width(text: string): size;

let __timers: Map<string, number> | undefined;
let __counts: Map<string, number> | undefined;

// A program that logs no object does not carry the code that shows one.
function __logOne(descriptor: int, value: unknown): void {
  if (__isReference(value)) silt_log_value(descriptor, value);
  else silt_log_primitive(descriptor, value);
}

function __inspect(value: unknown, depth: number): string {
  return silt_inspect(value, depth, 100, 80);
}

// The runtime calls nothing, so the program's own toString and toJSON are applied here for %s and %j.
function __converted(values: any[]): unknown[] {
  let hasOwnText = __mayReachToJson(values);
  for (const value of values) if (__defines(value, "toString")) hasOwnText = true;
  if (!hasOwnText || typeof values[0] !== "string") return values;
  const format = `${values[0]}`;
  const all = [...values];
  for (let at = 0, next = 1; at + 1 < format.length && next < all.length; at++) {
    if (format[at] !== "%" || !"sdifjoOc".includes(format[++at])) continue;
    const value = values[next];
    if (format[at] === "s" && __defines(value, "toString")) all[next] = `${value.toString()}`;
    if (format[at] === "j" && __mayReachToJson(value))
      all[next] = __jsonReplaced({}, "", value, undefined, []);
    next++;
  }
  return all;
}

class console {
  static log(...values: unknown[]): void {
    silt_log(1, __converted(values));
  }
  static log$0(): void {
    silt_log_primitive(1, "");
  }
  static log$1(value: unknown): void {
    __logOne(1, value);
  }
  static error(...values: unknown[]): void {
    silt_log(2, __converted(values));
  }
  static error$1(value: unknown): void {
    __logOne(2, value);
  }
  static info(...values: unknown[]): void {
    silt_log(1, __converted(values));
  }
  static debug(...values: unknown[]): void {
    silt_log(1, __converted(values));
  }
  static warn(...values: unknown[]): void {
    silt_log(2, __converted(values));
  }
  static dir(value: unknown, options?: { depth?: number | null }): void {
    silt_log_primitive(1, __module_util.inspect(value, options));
  }
  static assert(condition: unknown, ...values: unknown[]): void {
    if (condition) return;
    silt_log_primitive(
      2,
      values.length > 0
        ? `Assertion failed: ${silt_format_arguments(__converted(values))}`
        : "Assertion failed",
    );
  }
  static group(...values: unknown[]): void {
    if (values.length > 0) silt_log(1, __converted(values));
    silt_console_group(1);
  }
  static groupEnd(): void {
    silt_console_group(-1);
  }
  static count(label = "default"): void {
    const counts = (__counts ??= new Map());
    counts.set(label, (counts.get(label) ?? 0) + 1);
    silt_log_primitive(1, `${label}: ${counts.get(label)}`);
  }
  static time(label = "default"): void {
    (__timers ??= new Map()).set(label, performance.now());
  }
  static timeEnd(label = "default"): void {
    const started = __timers?.get(label);
    if (started === undefined)
      return silt_log_primitive(2, `Warning: No such label '${label}' for console.timeEnd()`);
    __timers?.delete(label);
    const taken = performance.now() - started;
    silt_log_primitive(
      1,
      `${label}: ${taken >= 1000 ? `${(taken / 1000).toFixed(3)}s` : `${+taken.toFixed(3)}ms`}`,
    );
  }
  static table(data: any, names?: string[]): void {
    if (typeof data !== "object" || data === null) return __logOne(1, data);
    silt_log_primitive(1, __drawnTable(__tableColumns(data, names)));
  }
}

function __tableCell(value: unknown): string {
  const isLarge = !__isArray(value) && silt_object_keys(value).length > 2;
  if (typeof value === "string") return __inspect(value, 0);
  const shown = __isArray(value) && value.length > 3 ? value.slice(0, 3) : value;
  const text = __inspect(shown, isLarge ? -1 : 0)
    .replaceAll("\n  ", " ")
    .replaceAll("\n", " ");
  if (!__isArray(value) || value.length <= 3) return text;
  return `${text.slice(0, -2)}, ... ${value.length - 3} more item${value.length > 4 ? "s" : ""} ]`;
}

// Each column starts with its heading, and may have holes.
function __tableColumns(data: any, names: string[] | undefined): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const index = [
      "(iteration index)",
      ...Array.from({ length: data.size }, (_: unknown, i: number) => `${i}`),
    ];
    const values = ["Values", ...Array.from(data.values(), __tableCell)];
    return data instanceof Set
      ? [index, values]
      : [index, ["Key", ...Array.from(data.keys(), __tableCell)], values];
  }
  const index = ["(index)"];
  const values = ["Values"];
  const columns: Record<string, string[]> = {};
  for (const key of silt_object_keys(data)) {
    const row = data[key];
    if (!__isObject(row)) values[index.length] = __tableCell(row);
    for (const name of names ?? (__isObject(row) ? silt_object_keys(row) : [])) {
      const hasCell = __isObject(row) && silt_has(row, name);
      (columns[name] ??= [name])[index.length] = hasCell ? __tableCell(row[name]) : "";
    }
    __push(index, key);
  }
  return [index, ...Object.values(columns), ...(values.length > 1 ? [values] : [])];
}

function __drawnTable(columns: string[][]): string {
  const widths = columns.map((cells) =>
    Math.max(...Array.from(cells, (cell) => silt_text_width(cell ?? ""))),
  );
  const rule = (left: string, between: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(between) + right;
  const padded = (cell: string, width: number) => cell + " ".repeat(width - silt_text_width(cell));
  const rows = columns[0].map(
    (_, row) => `│ ${columns.map((cells, i) => padded(cells[row] ?? "", widths[i])).join(" │ ")} │`,
  );
  return [
    rule("┌", "┬", "┐"),
    rows[0],
    rule("├", "┼", "┤"),
    ...rows.slice(1),
    rule("└", "┴", "┘"),
  ].join("\n");
}

class __module_util {
  static inspect(value: unknown, options?: { depth?: number | null }): string {
    if (options === undefined) return __inspect(value, 2);
    if (typeof options !== "object")
      __unsupported("inspect with separate arguments is", "pass an object of options");
    __optionsOf(options, " colors showHidden sorted getters numericSeparator maxStringLength ");
    if ((options.compact ?? 3) !== 3) silt_stop("RangeError: The option compact is not supported");
    const depth = options.depth === null ? Infinity : (options.depth ?? 2);
    const items = options.maxArrayLength === null ? Infinity : (options.maxArrayLength ?? 100);
    return silt_inspect(value, depth, items, options.breakLength ?? 80);
  }
  static parseArgs(config: unknown = {}): object {
    const reader = new __ArgumentReader(config);
    reader.__readAll();
    return { values: reader.values, positionals: reader.positionals };
  }
  static isDeepStrictEqual(a: unknown, b: unknown): boolean {
    return __deepEqual(a, b, true, []);
  }
  static promisify(original: Function): Function {
    if (original === setTimeout) return __module_timers_promises.setTimeout;
    return function (this: unknown, ...values: unknown[]) {
      return new Promise((resolve: Function, reject: Function) => {
        __apply(original, this, [
          ...values,
          (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)),
        ]);
      });
    };
  }
  static get TextEncoder(): unknown {
    return TextEncoder;
  }
  static get TextDecoder(): unknown {
    return TextDecoder;
  }
  static format(...values: unknown[]): string {
    return silt_format_arguments(__converted(values));
  }
}
