// The prelude's console calls these in place of the C functions for fixed layouts.

function silt_log(descriptor: int, values: unknown[]): void {
  if (values.length === 1) __logOne(descriptor, values[0]);
  else silt_log_primitive(descriptor, __format({}, values));
}

function silt_format_arguments(values: unknown[]): string {
  return __format({}, values);
}

function __logOne(descriptor: int, value: unknown): void {
  silt_log_primitive(
    descriptor,
    typeof value === "string" || typeof value === "number" ? value : __inspect(value, 2),
  );
}

function __converted(values: unknown[]): unknown[] {
  return values;
}

function __hasOwnText(value: any): boolean {
  for (let holder = value; holder !== null; holder = silt_prototype_of(holder)) {
    if (!silt_has(holder, "toString") && !silt_has(holder, Symbol.toPrimitive)) continue;
    const type = silt_has(holder, "constructor") ? holder.constructor : undefined;
    return (
      typeof type !== "function" ||
      !silt_is_built_in(type) ||
      type.name.startsWith("URL") ||
      type.name === "Buffer"
    );
  }
  return false;
}

// The text for a placeholder such as %d.
function __placeholder(options: object, letter: string, value: any): string {
  const show = (shown: unknown, depth: number) =>
    new __Inspector({ depth, ...options }).__show(shown, 0);
  if (letter === "c") return "";
  if (letter === "j") return `${JSON.stringify(value)}`;
  if (letter === "o")
    return new __Inspector({ ...options, depth: 4, showHidden: true }).__show(value, 0);
  if (letter === "O") return show(value, 2);
  if (letter === "s")
    return typeof value === "string" || (silt_is_object(value) && __hasOwnText(value))
      ? `${value}`
      : show(value, 0);
  if (typeof value === "symbol") return "NaN";
  if (typeof value === "bigint" && letter !== "f") return show(value, 0);
  return show(
    letter === "d" ? +value : letter === "i" ? silt_parse_int(value, 0) : silt_parse_float(value),
    0,
  );
}

// The first value may have placeholders for the next ones. The rest follow, each after a space.
function __format(options: object, values: unknown[]): string {
  "use rare";
  let next = values.length > 1 && typeof values[0] === "string" ? 1 : 0;
  const format = next === 1 ? values[0] : "";
  let text = "";
  let copied = 0;
  for (let at = 0; (at = format.indexOf("%", at)) >= 0 && at + 1 < format.length; at += 2) {
    const letter = format[at + 1];
    if (letter !== "%" && (next === values.length || !"sdifjoOc".includes(letter))) continue;
    text +=
      format.slice(copied, at) +
      (letter === "%" ? "%" : __placeholder(options, letter, values[next++]));
    copied = at + 2;
  }
  for (text += format.slice(copied); next < values.length; next++)
    text +=
      (next > 0 ? " " : "") +
      (typeof values[next] === "string"
        ? values[next]
        : new __Inspector(options).__show(values[next], 0));
  return text;
}

class __general_console {
  static dir(value: unknown, options?: object): void {
    silt_log_primitive(1, new __Inspector({ customInspect: false, ...options }).__show(value, 0));
  }
  static trace(...values: unknown[]): void {
    silt_log_primitive(
      2,
      `Trace${values.length > 0 ? ": " : ""}${__format({}, values)}\n    at ${silt_site_text()}`,
    );
  }
  static groupCollapsed(...values: unknown[]): void {
    console.group(...values);
  }
  static countReset(label = "default"): void {
    __counts?.delete(label);
  }
  static clear(): void {
    if (silt_is_terminal(1)) silt_write(1, "\x1b[1;1H\x1b[0J");
  }
}

class __module_console extends console {}
