// What console.log and util.inspect show. The runtime's inspect_layout.h has the rules for rows and line breaks.

declare function silt_quoted(text: string, indent: int, width: int): string;
declare function silt_rows(
  entries: unknown,
  hasTail: boolean,
  room: int,
  alignsRight: boolean,
): unknown[];
declare function silt_fits(entries: unknown, taken: int, width: int): boolean;

function __inspect(value: unknown, depth: number): string {
  "use rare";
  return new __Inspector({ depth }).__show(value, 0);
}

function __counted(count: number, what: string): string {
  return `${count} ${what}${count === 1 ? "" : "s"}`;
}

function __withoutStyles(text: string): string {
  const parts = silt_split(text, "\x1b[", 0xffffffff);
  for (let i = 1; i < parts.length; i++) parts[i] = parts[i].slice(parts[i].indexOf("m") + 1);
  return silt_join(parts, "");
}

// Null for an object that inherits no constructor.
function __constructorName(object: object): string | null {
  for (let holder = object; holder !== null; holder = silt_prototype_of(holder)) {
    const type = silt_has(holder, "constructor") ? __dataOf(holder, "constructor") : undefined;
    if (
      typeof type !== "function" ||
      !silt_is_object(type.prototype) ||
      !silt_inherits_from(object, type)
    )
      continue;
    const name = __shown(type.name);
    if (name !== "" && !(silt_is_built_in(type) && name.endsWith("Iterator")))
      return name === "SystemError" ? "Error" : name;
  }
  return null;
}

function __isPlainName(key: string): boolean {
  for (let i = 0; i < key.length; i++)
    if (key[i] !== "_" && !(silt_parse_int(key[i], 36) >= (i === 0 ? 10 : 0))) return false;
  return key !== "";
}

function __describeFunction(value: Function, type: string | null): string {
  const name = typeof value.name === "string" ? value.name : "";
  if (!silt_is_class(value) || silt_is_built_in(value))
    return `[${type ?? "Function (null prototype)"}${name === "" ? " (anonymous)" : `: ${name}`}]`;
  const base = silt_prototype_of(value)?.name;
  return `[class ${name || "(anonymous)"}${base ? ` extends ${base}` : ""}]`;
}

// One object that is being shown.
type __Shown = { heading: string; brackets: string; keys: PropertyKey[]; entries: () => string[] };

class __Inspector {
  __open: object[] = [];
  __cycles: object[] = [];
  __indent = 0;
  __lastLevel = 0; // of the object that was opened last

  constructor(options: any) {
    this.__options = options;
    this.__depth = options.depth === null ? Infinity : (options.depth ?? 2);
    this.__most = options.maxArrayLength === null ? Infinity : (options.maxArrayLength ?? 100);
    this.__width = options.breakLength ?? 80;
    this.__compact = options.compact === true ? Infinity : +(options.compact ?? 3);
  }
  __styled(text: string, start: number, end = 39): string {
    return this.__options.colors ? `\x1b[${start}m${text}\x1b[${end}m` : text;
  }
  __primitive(value: any): string {
    if (value === undefined) return this.__styled("undefined", 90);
    if (value === null) return this.__styled("null", 1, 22);
    if (typeof value === "symbol") return this.__styled(value.toString(), 32);
    if (typeof value !== "string")
      return this.__styled(
        typeof value === "bigint" ? `${value}n` : __sameValue(value, -0) ? "-0" : `${value}`,
        33,
      );
    const most = this.__options.maxStringLength ?? Infinity;
    const rest =
      value.length > most ? `... ${__counted(value.length - most, "more character")}` : "";
    return this.__styled(silt_quoted(value.slice(0, most), this.__indent, this.__width), 32) + rest;
  }
  __show(given: any, level: number): string {
    if (!silt_is_object(given)) return this.__primitive(given);
    const value = silt_is_proxy(given) ? given.__target : given;
    const custom =
      this.__options.customInspect === false
        ? undefined
        : value[Symbol.for("nodejs.util.inspect.custom")];
    if (typeof custom === "function" && value.constructor?.prototype !== value) {
      const options = {
        stylize: (text: string) => text,
        ...this.__options,
        depth: this.__depth - level,
      };
      const inspect = (inner: unknown, chosen?: object) =>
        new __Inspector(chosen ?? {}).__show(inner, 0);
      const shown = silt_apply(custom, given, [options.depth, options, inspect]);
      if (shown !== given)
        return silt_is_object(shown) ? this.__show(shown, level) : this.__indented(`${shown}`);
    }
    if (!this.__open.includes(value)) return this.__object(value, level);
    if (!this.__cycles.includes(value)) __push(this.__cycles, value);
    return this.__styled(`[Circular *${this.__cycles.indexOf(value) + 1}]`, 36);
  }
  __indented(text: string): string {
    return silt_replace(text, "\n", `\n${silt_repeat(" ", this.__indent)}`, true);
  }
  __inner(value: unknown, level: number): string {
    this.__indent += 2;
    const text = this.__show(value, level + 1);
    this.__indent -= 2;
    return text;
  }
  __object(value: any, level: number): string {
    const type = __constructorName(value);
    const own = value[Symbol.toStringTag];
    const tag =
      typeof own === "string" &&
      own !== "" &&
      own !== type &&
      !silt_is_enumerable(value, Symbol.toStringTag)
        ? ` [${own}]`
        : "";
    const named = (otherwise: string, size: string) =>
      (type === null ? `[${otherwise}${size}: null prototype]` : type + size) + tag;
    const { heading, brackets, keys, entries } = this.__parts(value, level, type, named);
    if (brackets === "" && keys.length === 0) return heading;
    const opening = `${heading}${heading === "" ? "" : " "}${brackets[0] ?? "{"}`;
    const closing = brackets[1] ?? "}";
    if (keys.length === 0 && entries === undefined) return opening + closing;
    if (level > this.__depth)
      return this.__styled(type === null ? named("Object", "") : `[${type}${tag}]`, 36);
    __push(this.__open, value);
    this.__lastLevel = level;
    const items = entries?.() ?? [];
    const properties = keys.map((key: PropertyKey) => this.__property(value, key, level));
    silt_take_last(this.__open);
    const all = items.concat(properties);
    if (this.__options.sorted && closing === "}") silt_array_sort_as_text(all);
    const mark = this.__cycles.includes(value)
      ? `${this.__styled(`<ref *${this.__cycles.indexOf(value) + 1}>`, 36)} `
      : "";
    return this.__layOut(value, mark + opening, all, closing, level);
  }
  __layOut(value: any, opening: string, entries: string[], closing: string, level: number): string {
    let lines = entries;
    if (closing === "]" && entries.length > 6 && this.__compact >= 1 && this.__compact < Infinity) {
      const hasNumbers = entries.every(
        (_: string, i: int) => typeof value[i] === "number" || typeof value[i] === "bigint",
      );
      const hasTail = entries.length > this.__most;
      if (!entries.some((entry: string) => entry.includes("\n")))
        lines = silt_rows(entries, hasTail, this.__width - this.__indent, hasNumbers);
    }
    const mayJoin =
      lines === entries && this.__lastLevel - level < this.__compact && !opening.includes("\n");
    if (
      mayJoin &&
      silt_fits(
        entries.map(__withoutStyles),
        this.__indent + __withoutStyles(opening).length,
        this.__width,
      )
    )
      return `${opening} ${silt_join(entries, ", ")} ${closing}`;
    const start = `\n${silt_repeat(" ", this.__indent)}`;
    return `${opening}${start}  ${silt_join(lines, `,${start}  `)}${start}${closing}`;
  }
  __property(object: any, key: PropertyKey, level: number): string {
    const descriptor = "__isNamespace" in object ? undefined : __descriptorOf(object, key);
    let name =
      typeof key === "symbol"
        ? `[${this.__primitive(key)}]`
        : __isPlainName(key)
          ? key
          : this.__styled(silt_quoted(key, 0, Infinity), 32);
    if (key === "__proto__" || (descriptor?.enumerable === false && typeof key === "string"))
      name = key === "__proto__" ? "['__proto__']" : `[${key}]`;
    const kind = descriptor?.get
      ? descriptor.set
        ? "[Getter/Setter]"
        : "[Getter]"
      : descriptor?.set
        ? "[Setter]"
        : "";
    return `${name}: ${kind === "" ? this.__inner(object[key], level) : this.__styled(kind, 36)}`;
  }
  __items(list: any, level: number): string[] {
    const entries = [];
    let at = 0;
    while (at < list.length && entries.length < this.__most) {
      const start = at;
      while (at < list.length && !silt_has(list, at)) at++;
      __push(
        entries,
        at > start
          ? this.__styled(`<${__counted(at - start, "empty item")}>`, 90)
          : this.__inner(list[at++], level),
      );
    }
    if (at < list.length) __push(entries, `... ${__counted(list.length - at, "more item")}`);
    return entries;
  }
  // Those after `cursor`. `joint` goes between a key and its value; without one only the `part` is shown.
  __tableEntries(
    table: unknown,
    cursor: number,
    part: __Part,
    joint: string,
    level: number,
  ): string[] {
    const entries = [];
    let more = 0;
    for (let at = silt_table_next(table, cursor); at >= 0; at = silt_table_next(table, at)) {
      const pair = [silt_table_key(table, at), silt_table_value(table, at)];
      if (entries.length >= this.__most) more++;
      else if (joint === "")
        __push(entries, this.__inner(part === __Part.Entries ? pair : pair[part], level));
      else __push(entries, this.__inner(pair[0], level) + joint + this.__inner(pair[1], level));
    }
    if (more > 0) __push(entries, `... ${__counted(more, "more item")}`);
    return entries;
  }
  __error(error: any, type: string | null, keys: PropertyKey[]): __Shown {
    let text = error.stack ? `${error.stack}` : __errorHeadline(error);
    const shown = keys.filter(
      (key: any) => !(["name", "message", "stack"].includes(key) && text.includes(`${error[key]}`)),
    );
    for (const key of ["cause", "errors"])
      if (silt_has(error, key) && !shown.includes(key)) __push(shown, key);
    const first = silt_split(silt_split(text, "\n", 1)[0], ":", 1)[0];
    if (type !== null && first.endsWith("Error") && !first.includes(type))
      text = (type.includes(first) ? type : `${type} [${first}]`) + text.slice(first.length);
    return {
      heading: this.__indented(text.includes("\n    at ") ? text : `[${text}]`),
      brackets: "",
      keys: shown,
    };
  }
  __parts(value: any, level: number, type: string | null, named: Function): __Shown {
    const isText = "__primitive" in value && typeof value.__primitive === "string";
    const isList = silt_has_items(value) || silt_is_view(value);
    const isItem = (key: any) =>
      (isList || isText) && typeof key === "string" && `${key >>> 0}` === key;
    const keys = silt_own_keys(value).filter(
      (key: unknown) =>
        !isItem(key) && (this.__options.showHidden || silt_is_enumerable(value, key)),
    );
    const whole = (heading: string) => ({ heading, brackets: "", keys });
    const braced = (heading: string, entries?: Function) => ({
      heading,
      brackets: "{}",
      keys,
      entries,
    });
    if (silt_is_view(value) && silt_view_layout(value) === __Layout.Buffer)
      return whole(`<Buffer ${__hexBytes(value, 50)}>`);
    if (isList) {
      const heading = silt_is_arguments(value)
        ? "[Arguments]"
        : named("Array", `(${value.length})`);
      const entries = value.length > 0 ? () => this.__items(value, level) : undefined;
      return {
        heading: heading === `Array(${value.length})` ? "" : heading,
        brackets: "[]",
        keys,
        entries,
      };
    }
    if ("__entries" in value || "__items" in value) {
      const isMap = "__entries" in value;
      const table = isMap ? value.__entries : value.__items;
      const entries = () =>
        this.__tableEntries(table, -1, __Part.Values, isMap ? " => " : "", level);
      return braced(
        named(isMap ? "Map" : "Set", `(${silt_table_size(table)})`),
        silt_table_size(table) > 0 ? entries : undefined,
      );
    }
    if ("__cursor" in value) {
      const heading = `[${value[Symbol.toStringTag].slice(0, 3)} ${value.__part === __Part.Entries ? "Entries" : "Iterator"}]`;
      return braced(heading, () =>
        this.__tableEntries(
          value.__table ?? silt_new_table(),
          value.__cursor,
          value.__part,
          "",
          level,
        ),
      );
    }
    if (typeof value === "function")
      return whole(this.__styled(__describeFunction(value, type), 36));
    if ("__isError" in value) return this.__error(value, type, keys);
    if ("__time" in value || "__pattern" in value) {
      const prefix = type === "Date" || type === "RegExp" ? "" : `${named("Object", "")} `;
      return whole(this.__styled(prefix + value.__describe(), "__time" in value ? 35 : 31));
    }
    if ("__primitive" in value && type !== "Object")
      return whole(`[${type}: ${this.__primitive(value.__primitive)}]`);
    if ("__weakEntries" in value || "__weakItems" in value)
      return braced(named("Object", ""), () => [this.__styled("<items unknown>", 36)]);
    if ("__referent" in value)
      return braced(named("WeakRef", ""), () => [this.__inner(value.__referent, level)]);
    if ("__owner" in value) {
      const bytes = value.__contents();
      return braced(named("ArrayBuffer", ""), () => [
        `[Uint8Contents]: <${__hexBytes(bytes, this.__most)}>`,
        `byteLength: ${this.__primitive(bytes.length)}`,
      ]);
    }
    if ("__state" in value) {
      const mark =
        value.__state === __State.Fulfilled
          ? ""
          : this.__styled(value.__state === __State.Pending ? "<pending>" : "<rejected> ", 36);
      return braced(named("Promise", ""), () => [
        mark + (value.__state === __State.Pending ? "" : this.__inner(value.__value, level)),
      ]);
    }
    if ("__isNamespace" in value) return braced("[Module: null prototype]");
    const heading = named("Object", "");
    return braced(heading === "Object" ? "" : heading);
  }
}

function __hexBytes(bytes: Uint8Array, most: number): string {
  const parts = [];
  for (let i = 0; i < bytes.length && i < most; i++)
    __push(parts, silt_number_to_radix(256 + bytes[i], 16).slice(1));
  if (bytes.length > most) __push(parts, `... ${__counted(bytes.length - most, "more byte")}`);
  return silt_join(parts, " ");
}
