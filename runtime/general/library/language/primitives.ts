// Symbols, booleans, numbers and strings, and the objects that wrap them.

declare function silt_new_symbol(description: unknown, privacy: int): symbol;
declare function silt_known_symbol(which: int): symbol;
declare function silt_description(symbol: unknown): unknown;
declare function silt_bigint_estimate(value: unknown): number;

function __wrapIn(wrapper: any, value: any): object {
  wrapper.__primitive = value;
  silt_mark_wrapper(wrapper);
  if (typeof value !== "string") return wrapper;
  for (let i = 0; i < value.length; i++)
    silt_put_property(wrapper, i, value[i], __Attribute.Enumerable);
  silt_put_property(wrapper, "length", value.length, __Attribute.None);
  return wrapper;
}

function __wrap(value: unknown): object {
  __requireObject(value);
  return __wrapIn(silt_create(silt_prototype_of(value)), value);
}

// The `this` of a primitive's method.
function __unwrap(value: any, type: string): any {
  const primitive = "__primitive" in value ? value.__primitive : value;
  if (typeof primitive !== type) __throwAbout(value, `is not a ${type}`);
  return primitive;
}

const __symbolsByName = silt_new_table();

// Writing `Symbol.match` would link every method of that name.
const __matchAllKey = silt_new_symbol("Symbol.matchAll", 0);
const __matchKey = silt_new_symbol("Symbol.match", 0);
const __replaceKey = silt_new_symbol("Symbol.replace", 0);
const __searchKey = silt_new_symbol("Symbol.search", 0);
const __splitKey = silt_new_symbol("Symbol.split", 0);

class Symbol {
  static __ready = silt_set_common_prototype(__Layout.Symbol, Symbol.prototype);
  readonly [Symbol.toStringTag] = "Symbol";

  static __call(description?: unknown): symbol {
    return silt_new_symbol(description === undefined ? undefined : `${description}`, 0);
  }
  static __new(): never {
    throw new TypeError("Symbol is not a constructor");
  }
  static __receiver(value: unknown): symbol {
    return __unwrap(value, "symbol");
  }
  static for(given: unknown): symbol {
    const name = `${given}`;
    if (!silt_table_has(__symbolsByName, name)) silt_table_set(__symbolsByName, name, Symbol(name));
    return silt_table_get(__symbolsByName, name);
  }
  static keyFor(symbol: unknown): string | undefined {
    if (typeof symbol !== "symbol") __throwAbout(symbol, "is not a symbol");
    return silt_table_get(__symbolsByName, silt_description(symbol)) === symbol
      ? silt_description(symbol)
      : undefined;
  }
  static get iterator(): symbol {
    return silt_known_symbol(0);
  }
  static get toPrimitive(): symbol {
    return silt_known_symbol(1);
  }
  static get hasInstance(): symbol {
    return silt_known_symbol(2);
  }
  static get asyncIterator(): symbol {
    return silt_new_symbol("Symbol.asyncIterator", 0);
  }
  static get isConcatSpreadable(): symbol {
    return silt_new_symbol("Symbol.isConcatSpreadable", 0);
  }
  static get match(): symbol {
    return __matchKey;
  }
  static get matchAll(): symbol {
    return __matchAllKey;
  }
  static get replace(): symbol {
    return __replaceKey;
  }
  static get search(): symbol {
    return __searchKey;
  }
  static get species(): symbol {
    return silt_new_symbol("Symbol.species", 0);
  }
  static get split(): symbol {
    return __splitKey;
  }
  static get toStringTag(): symbol {
    return silt_new_symbol("Symbol.toStringTag", 0);
  }
  static get unscopables(): symbol {
    return silt_new_symbol("Symbol.unscopables", 0);
  }
  static get dispose(): symbol {
    return silt_new_symbol("Symbol.dispose", 0);
  }
  static get asyncDispose(): symbol {
    return silt_new_symbol("Symbol.asyncDispose", 0);
  }

  get description(): string | undefined {
    return silt_description(this);
  }
  toString(): string {
    return `Symbol(${silt_description(this) ?? ""})`;
  }
  valueOf(): symbol {
    return this;
  }
  [Symbol.toPrimitive](): symbol {
    return this;
  }
}

function __adoptPrimitives(layout: int, prototype: object, zero: unknown): void {
  silt_set_common_prototype(layout, __wrapIn(prototype, zero));
}

class __general_Boolean {
  static __ready = __adoptPrimitives(__Layout.Boolean, Boolean.prototype, false);

  static __new(value: unknown): object {
    return __wrapIn(silt_create(__prototypeFor(this, Boolean.prototype)), !!value);
  }
  static __receiver(value: unknown): boolean {
    return __unwrap(value, "boolean");
  }
  valueOf(): boolean {
    return this;
  }
}

class __general_Number {
  static __ready = __adoptPrimitives(__Layout.Number, Number.prototype, 0);

  static __call(value: any): number {
    if (typeof value === "number") return value;
    const primitive = arguments.length === 0 ? 0 : silt_to_primitive(value, __Hint.Number);
    if (typeof primitive !== "bigint") return +primitive;
    return +`${primitive}`;
  }
  static __new(...values: unknown[]): object {
    return __wrapIn(silt_create(__prototypeFor(this, Number.prototype)), Number(...values));
  }
  static __receiver(value: unknown): number {
    return typeof value === "number" ? value : __unwrap(value, "number");
  }
  static get parseInt(): Function {
    return parseInt;
  }
  static get parseFloat(): Function {
    return parseFloat;
  }
  valueOf(): number {
    return this;
  }
}

class __general_Math {
  static readonly [Symbol.toStringTag] = "Math";

  static sign(value: number): number {
    const x = +value;
    return x > 0 ? 1 : x < 0 ? -1 : x;
  }
}

function __searchedText(part: unknown, method: string): string {
  if (typeof part === "string") return part;
  if (__isRegExp(part))
    throw new TypeError(
      `First argument to String.prototype.${method} must not be a regular expression`,
    );
  return `${part}`;
}

// The method with which a pattern does a string's work. Undefined if it has none.
function __patternMethod(text: unknown, pattern: unknown, key: symbol): Function | undefined {
  if (text === undefined || text === null) __asText(text);
  return silt_is_object(pattern) ? __methodOf(pattern, key) : undefined;
}

function __requireGlobal(pattern: any, message: string): void {
  if (__isRegExp(pattern) && !__asText(pattern.flags).includes("g")) throw new TypeError(message);
}

function __replaceText(text: string, part: string, replacement: unknown, all: boolean): string {
  if (typeof replacement !== "function") return silt_replace(text, part, `${replacement}`, all);
  return text.__replace(part, replacement, all);
}

class __general_String {
  static __ready = __adoptPrimitives(__Layout.String, String.prototype, "");

  static __call(value: unknown): string {
    return arguments.length === 0 ? "" : typeof value === "symbol" ? value.toString() : `${value}`;
  }
  static __new(value: unknown): object {
    return __wrapIn(
      silt_create(__prototypeFor(this, String.prototype)),
      arguments.length === 0 ? "" : `${value}`,
    );
  }
  static __receiver(value: unknown): string {
    return typeof value === "string" ? value : __asText(value);
  }
  static fromCharCode(first: number): string {
    if (arguments.length === 1) return silt_char(first & 0xffff);
    const units = [];
    for (let i = 0; i < arguments.length; i++) __push(units, arguments[i] & 0xffff);
    return silt_from_codes(units, false);
  }
  static fromCodePoint(...codes: number[]): string {
    for (let i = 0; i < codes.length; i++) codes[i] = +codes[i];
    return silt_from_codes(codes, true);
  }

  [Symbol.iterator](): object {
    return new __StringIterator(this);
  }
  at(index: number): string | undefined {
    const at = silt_to_integer(index);
    return this[at < 0 ? at + this.length : at];
  }
  includes(part: unknown, from = 0): boolean {
    return silt_index_of(this, __searchedText(part, "includes"), from) >= 0;
  }
  startsWith(part: unknown, at = 0): boolean {
    return silt_starts_with(this, __searchedText(part, "startsWith"), at);
  }
  endsWith(part: unknown, end = Infinity): boolean {
    return silt_ends_with(this, __searchedText(part, "endsWith"), end);
  }
  lastIndexOf(part: unknown, from?: number): number {
    const text = `${part}`;
    const at = +from;
    return silt_last_index_of(this, text, at === at ? at : Infinity);
  }
  normalize(form = "NFC"): string {
    if (!["NFC", "NFD", "NFKC", "NFKD"].includes(`${form}`))
      throw new RangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    const firstChanged = form === "NFC" ? 0x300 : form === "NFD" ? 0xc0 : 0xa0;
    for (let i = 0; i < this.length; i++)
      if (silt_unit_at(this, i) >= firstChanged) return __normalized(this, `${form}`);
    return this;
  }
  split(this: unknown, separator: unknown, limit: number): string[] {
    const method = __patternMethod(this, separator, __splitKey);
    if (method !== undefined) return silt_apply(method, separator, [this, limit]);
    const text = `${this}`;
    const most = limit === undefined ? 0xffffffff : limit >>> 0;
    const part = `${separator}`;
    return separator === undefined && most > 0 ? [text] : silt_split(text, part, most);
  }
  replace(this: unknown, part: unknown, replacement: unknown): string {
    const method = __patternMethod(this, part, __replaceKey);
    return method === undefined
      ? __replaceText(`${this}`, `${part}`, replacement, false)
      : silt_apply(method, part, [this, replacement]);
  }
  replaceAll(this: unknown, part: unknown, replacement: unknown): string {
    if (this !== undefined && this !== null)
      __requireGlobal(part, "replaceAll must be called with a global RegExp");
    const method = __patternMethod(this, part, __replaceKey);
    return method === undefined
      ? __replaceText(`${this}`, `${part}`, replacement, true)
      : silt_apply(method, part, [this, replacement]);
  }
  match(this: unknown, pattern: unknown): unknown[] | null {
    const method = __patternMethod(this, pattern, __matchKey);
    return method === undefined
      ? __withNewRegExp(`${this}`, pattern, "", __matchKey)
      : silt_apply(method, pattern, [this]);
  }
  matchAll(this: unknown, pattern: unknown): Iterable<unknown[]> {
    __requireGlobal(pattern, "String.prototype.matchAll called with a non-global RegExp argument");
    const method = __patternMethod(this, pattern, __matchAllKey);
    return method === undefined
      ? __withNewRegExp(`${this}`, pattern, "g", __matchAllKey)
      : silt_apply(method, pattern, [this]);
  }
  search(this: unknown, pattern: unknown): number {
    const method = __patternMethod(this, pattern, __searchKey);
    return method === undefined
      ? __withNewRegExp(`${this}`, pattern, "", __searchKey)
      : silt_apply(method, pattern, [this]);
  }
  toString(this: unknown): string {
    return __unwrap(this, "string");
  }
  valueOf(this: unknown): string {
    return __unwrap(this, "string");
  }
}

class __general_Date {
  static __timeFrom(fields: any[]): number {
    if (fields.length !== 1) return fields.length === 0 ? silt_date_now() : __timeOf(fields, false);
    const value = "__time" in fields[0] ? fields[0].__time : __toPrimitive(fields[0]);
    return typeof value === "string" ? silt_parse_date(value) : silt_clip_time(value);
  }
  getYear(): number {
    return silt_date_field(this.__time, 0, false) - 1900;
  }
  toJSON(): string | null {
    const time = silt_to_primitive(silt_to_object(this), __Hint.Number);
    return typeof time === "number" && time - time !== 0 ? null : this.toISOString();
  }
  toLocaleDateString(locale?: string, options?: object): string {
    __requireEnglish(locale);
    if (options !== undefined)
      silt_stop("RangeError: Options for a date's locale are not supported");
    return isNaN(this.__time)
      ? "Invalid Date"
      : `${this.getMonth() + 1}/${this.getDate()}/${this.getFullYear()}`;
  }
  toLocaleTimeString(locale?: string, options?: object): string {
    if (this.toLocaleDateString(locale, options) === "Invalid Date") return "Invalid Date";
    const hours = this.getHours();
    return `${hours % 12 || 12}${__dateWords(this.__time, false)[4].slice(2)} ${hours < 12 ? "AM" : "PM"}`;
  }
  toLocaleString(locale?: string, options?: object): string {
    return isNaN(this.__time)
      ? "Invalid Date"
      : `${this.toLocaleDateString(locale, options)}, ${this.toLocaleTimeString()}`;
  }
  [Symbol.toPrimitive](hint: string): unknown {
    if (!silt_is_object(this) || (hint !== "number" && hint !== "string" && hint !== "default"))
      __throwAbout(hint, "is an invalid hint");
    for (let i = 0; i < 2; i++) {
      const method = (hint === "number") === (i === 0) ? this.valueOf : this.toString;
      const result = typeof method === "function" ? silt_apply(method, this, []) : this;
      if (!silt_is_object(result)) return result;
    }
    throw new TypeError("Cannot convert object to primitive value");
  }
  __describe(): string {
    return isNaN(this.__time) ? "Invalid Date" : silt_date_to_iso(this.__time);
  }
}
