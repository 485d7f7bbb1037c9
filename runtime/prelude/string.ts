declare function silt_char(unit: int): char;
declare function silt_char_at(text: string, index: int): char;
declare function silt_unit_at(text: string, index: int): size;
declare function silt_code_point_at(text: string, index: int): size;
declare function silt_substring(text: string, from: int, to: int): string;
declare function silt_trimmed_start(text: string): size;
declare function silt_trimmed_end(text: string): size;
declare function silt_starts_with(text: string, part: string, at: int): boolean;
declare function silt_ends_with(text: string, part: string, end: int): boolean;
declare function silt_index_of(text: string, part: string, from: int): int;
declare function silt_last_index_of(text: string, part: string, from: int): int;
declare function silt_split(text: string, separator: string, limit: int): string[];
declare function silt_repeat(text: string, times: number): string;
declare function silt_pad(text: string, length: int, filler: string, atStart: boolean): string;
declare function silt_replace(
  text: string,
  part: string,
  replacement: string,
  all: boolean,
): string;
declare function silt_from_codes(codes: number[], arePoints: boolean): string;
declare function silt_change_case(text: string, toUpper: boolean): string;
declare function silt_collate(a: string, b: string, levels: int, isNumeric: boolean): int;
declare function silt_string_position(text: string, index: int): int;

class String {
  static __call(value: unknown): string {
    if (typeof value === "string") return value;
    return value instanceof Symbol ? value.toString() : `${value}`;
  }
  static get prototype(): unknown {
    return __StringPrototype;
  }
  static __call$0(): string {
    return "";
  }
  static fromCharCode(...units: number[]): string {
    return silt_from_codes(units, false);
  }
  static fromCharCode$1(unit: number): string {
    return silt_char(unit);
  }
  static fromCodePoint(...codes: number[]): string {
    return silt_from_codes(codes, true);
  }

  static raw(template: { raw: string[] }, ...values: unknown[]): string {
    return Array.from(template.raw, (text: string, i: int) =>
      i > 0 && i <= values.length ? `${values[i - 1]}${text}` : text,
    ).join("");
  }

  [Symbol.iterator](): __Iterator {
    return new __ValueIterator(this);
  }
  __source(): this {
    return this;
  }
  __next(index: int): int {
    const next = index >= 0 && silt_code_point_at(this, index) > 0xffff ? index + 2 : index + 1;
    return next < this.length ? next : -1;
  }
  __at(index: int): string {
    if (silt_code_point_at(this, index) > 0xffff) return silt_substring(this, index, index + 2);
    return silt_char_at(this, index);
  }
  __valueAt(index: int): string {
    return this.__at(index);
  }

  at(index: number): string | undefined {
    return this[__position(index, this.length)];
  }
  charAt(index = 0): string {
    const at = silt_string_position(this, index);
    return at < 0 ? "" : silt_char_at(this, at);
  }
  charCodeAt(index = 0): number {
    const at = silt_string_position(this, index);
    return at < 0 ? NaN : silt_unit_at(this, at);
  }
  codePointAt(index = 0): number | undefined {
    const at = silt_string_position(this, index);
    return at < 0 ? undefined : silt_code_point_at(this, at);
  }

  indexOf(part: string, from = 0): number {
    return silt_index_of(this, String(part), from);
  }
  lastIndexOf(part: string, from = Infinity): number {
    return silt_last_index_of(this, String(part), from === from ? from : Infinity);
  }
  includes(part: string, from = 0): boolean {
    return silt_index_of(this, __soughtText(part), from) >= 0;
  }
  startsWith(part: string, at = 0): boolean {
    return silt_starts_with(this, __soughtText(part), at);
  }
  endsWith(part: string, end = Infinity): boolean {
    return silt_ends_with(this, __soughtText(part), end);
  }
  localeCompare(other: string, locale?: string, options?: Intl.CollatorOptions): number {
    __requireEnglish(locale);
    if (options === undefined) return silt_collate(this, String(other), 7, false);
    __optionsOf(options, " ignorePunctuation collation ");
    if (options.caseFirst === "upper")
      silt_stop("RangeError: The option caseFirst is not supported");
    const kind = options.sensitivity;
    const levels = kind === "base" ? 1 : kind === "accent" ? 3 : kind === "case" ? 5 : 7;
    return silt_collate(this, String(other), levels, options.numeric);
  }

  slice(from = 0, to = Infinity): string {
    return silt_substring(this, silt_relative(from, this.length), silt_relative(to, this.length));
  }
  substring(from = 0, to = Infinity): string {
    const a = silt_clamp(from, this.length);
    const b = silt_clamp(to, this.length);
    return silt_substring(this, a < b ? a : b, a < b ? b : a);
  }
  substr(from = 0, count = Infinity): string {
    const start = silt_relative(from, this.length);
    return silt_substring(this, start, start + silt_clamp(count, this.length - start));
  }
  trim(): string {
    return silt_substring(this, silt_trimmed_start(this), silt_trimmed_end(this));
  }
  trimStart(): string {
    return silt_substring(this, silt_trimmed_start(this), this.length);
  }
  trimEnd(): string {
    return silt_substring(this, 0, silt_trimmed_end(this));
  }
  trimLeft(): string {
    return this.trimStart();
  }
  trimRight(): string {
    return this.trimEnd();
  }
  split(separator?: string, limit = -1): string[] {
    if (separator instanceof RegExp) return separator.__split(this, limit >>> 0);
    if (separator === undefined) return limit >>> 0 === 0 ? [] : [this];
    return silt_split(this, separator, limit >>> 0);
  }
  concat(...parts: unknown[]): string {
    let text = `${this}`;
    for (const part of parts) text += `${part}`;
    return text;
  }
  repeat(times: number): string {
    return silt_repeat(this, times);
  }
  padStart(length: number, filler = " "): string {
    return silt_pad(this, length, filler, true);
  }
  padEnd(length: number, filler = " "): string {
    return silt_pad(this, length, filler, false);
  }
  toUpperCase(): string {
    return silt_change_case(this, true);
  }
  toLowerCase(): string {
    return silt_change_case(this, false);
  }
  toLocaleUpperCase(locale?: string): string {
    __requireEnglish(locale);
    return silt_change_case(this, true);
  }
  toLocaleLowerCase(locale?: string): string {
    __requireEnglish(locale);
    return silt_change_case(this, false);
  }
  replace(part: string, replacement: string | Function): string {
    if (part instanceof RegExp) return part.__replace(this, replacement);
    return this.__replace(String(part), replacement, false);
  }
  replaceAll(part: string, replacement: string | Function): string {
    if (!(part instanceof RegExp)) return this.__replace(String(part), replacement, true);
    if (!part.global) throw new TypeError("replaceAll must be called with a global RegExp");
    return part.__replace(this, replacement);
  }
  match(pattern: unknown): unknown[] | null {
    return __asRegExp(pattern, "").__match(this);
  }
  matchAll(pattern: unknown): Iterable<unknown[]> {
    const expression = __asRegExp(pattern, "g");
    if (!expression.global)
      throw new TypeError("String.prototype.matchAll called with a non-global RegExp argument");
    return expression.__matchAll(this, expression.lastIndex);
  }
  search(pattern: unknown): number {
    return __asRegExp(pattern, "").__search(this);
  }
  isWellFormed(): boolean {
    return this.toWellFormed() === this;
  }
  toWellFormed(): string {
    return silt_text_of_utf8(silt_utf8_of(this));
  }
  __replace(part: string, replacement: string | Function, all: boolean): string {
    if (typeof replacement !== "function")
      return silt_replace(this, part, String(replacement), all);
    let text = "";
    let copied = 0;
    for (let at = this.indexOf(part); at >= 0;) {
      text += `${this.slice(copied, at)}${replacement(part, at, this)}`;
      copied = at + part.length;
      const next = part === "" ? at + 1 : copied;
      at = all && next <= this.length ? this.indexOf(part, next) : -1;
    }
    return text + this.slice(copied);
  }
  toString(): string {
    return this;
  }
}

function __soughtText(part: unknown): string {
  if (part instanceof RegExp)
    throw new TypeError("The text to find must not be a regular expression");
  return String(part);
}

// The receiver of a borrowed method.
function __asText(value: unknown): string {
  if (value === undefined || value === null)
    throw new TypeError("A method of strings was called on null or undefined");
  return `${value}`;
}

// The first argument of a template's tag.
function __template(texts: string[], raw: string[]): string[] {
  texts.raw = Object.freeze(raw);
  return Object.freeze(texts);
}

function __requireEnglish(locale: string | undefined): void {
  if (locale !== undefined && locale !== "en" && locale !== "en-US") {
    silt_stop(`RangeError: The only locale is en-US, but the program asked for ${locale}`);
  }
}
