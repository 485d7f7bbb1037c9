// Regular expressions. The folder regexp/ compiles and matches them.

declare function silt_compile_pattern(source: string, flags: string): string;
declare function silt_compile_plain_pattern(source: string, flags: string): string;
declare function silt_pattern_names(source: string, flags: string): string[];
declare function silt_match(code: string, text: string, from: int, isSticky: boolean): boolean;
declare function silt_capture(register: int): int;
declare function silt_group_count(code: string): size;

function __compilePattern(source: string, flags: string): string {
  return silt_compile_pattern(source, flags);
}

function __compilePlainPattern(source: string, flags: string): string {
  return silt_compile_plain_pattern(source, flags);
}

// For a literal.
function __regExp(source: string, flags: string, code: string, mayHaveNames: boolean): RegExp {
  return new RegExp(source, flags, code, mayHaveNames);
}

function __sortedFlags(flags: string): string {
  let sorted = "";
  for (const letter of "dgimsuvy") if (flags.includes(letter)) sorted += letter;
  if (sorted.length === flags.length && !sorted.includes("uv")) return sorted;
  throw new SyntaxError(`Invalid flags supplied to RegExp constructor '${flags}'`);
}

// A pattern as it would stand between slashes.
function __escapedPattern(pattern: string): string {
  let source = "";
  let isInClass = false;
  let isEscaped = false;
  for (const unit of pattern) {
    const lineEnd = "\n\r\u2028\u2029".indexOf(unit);
    if (!isEscaped && (lineEnd >= 0 || (unit === "/" && !isInClass))) source += "\\";
    source += lineEnd >= 0 ? ["n", "r", "u2028", "u2029"][lineEnd] : unit;
    if (!isEscaped && (unit === "[" || unit === "]")) isInClass = unit === "[";
    isEscaped = !isEscaped && unit === "\\";
  }
  return source || "(?:)";
}

// Of the last match.
function __group(text: string, group: int): string | undefined {
  const start = silt_capture(2 * group);
  return start < 0 ? undefined : silt_substring(text, start, silt_capture(2 * group + 1));
}

// The runtime knows the order of the first three fields.
class RegExp {
  lastIndex: number = 0;
  __pattern: string;
  __flags: string;
  __code: string;
  __isGlobal: boolean;
  __isSticky: boolean;
  __names: string[] | undefined; // of its groups, if any has one

  // Only the library gives the last two.
  constructor(pattern?: any, flags?: string, code?: string, mayHaveNames = true) {
    let source = pattern;
    let letters = flags;
    if (code === undefined) {
      const isRegExp = pattern instanceof RegExp;
      source = isRegExp
        ? pattern.__pattern
        : __escapedPattern(pattern === undefined ? "" : `${pattern}`);
      letters = flags !== undefined ? `${flags}` : isRegExp ? pattern.__flags : "";
    }
    const sorted = code !== undefined && letters.length < 2 ? letters : __sortedFlags(letters);
    this.__pattern = `${source}`;
    this.__flags = sorted;
    this.__code = code ?? silt_compile_pattern(source, sorted);
    this.__isGlobal = sorted.includes("g");
    this.__isSticky = sorted.includes("y");
    if (!mayHaveNames || !source.includes("(?<")) return;
    const names = silt_pattern_names(source, sorted);
    if (names.some((name: string) => name !== "")) this.__names = names;
  }
  static __call(pattern?: unknown, flags?: string): RegExp {
    return pattern instanceof RegExp && flags === undefined
      ? __only(pattern, RegExp)
      : new RegExp(pattern, flags);
  }

  get source(): string {
    return this.__pattern;
  }
  get flags(): string {
    return this.__flags;
  }
  get global(): boolean {
    return this.__isGlobal;
  }
  get sticky(): boolean {
    return this.__isSticky;
  }
  get hasIndices(): boolean {
    return this.__flags.includes("d");
  }
  get ignoreCase(): boolean {
    return this.__flags.includes("i");
  }
  get multiline(): boolean {
    return this.__flags.includes("m");
  }
  get dotAll(): boolean {
    return this.__flags.includes("s");
  }
  get unicode(): boolean {
    return this.__flags.includes("u");
  }
  get unicodeSets(): boolean {
    return this.__flags.includes("v");
  }
  test(subject: unknown): boolean {
    return this.__find(String(subject));
  }
  exec(subject: unknown): unknown[] | null {
    const text = String(subject);
    return this.__find(text) ? this.__result(text) : null;
  }
  toString(): string {
    return `/${this.__pattern}/${this.__flags}`;
  }

  __find(text: string): boolean {
    if (!this.__isGlobal && !this.__isSticky) return silt_match(this.__code, text, 0, false);
    const from = silt_clamp(this.lastIndex, text.length + 1);
    const isFound = from <= text.length && silt_match(this.__code, text, from, this.__isSticky);
    this.lastIndex = isFound ? silt_capture(1) : 0;
    return isFound;
  }
  // The position after the character at `at`.
  __after(text: string, at: int): int {
    return at + (text.codePointAt(at) > 0xffff && (this.unicode || this.unicodeSets) ? 2 : 1);
  }
  // As __find, but so that the next search gets past an empty match.
  __findNext(text: string): boolean {
    if (!this.__find(text)) return false;
    if (this.__isGlobal && silt_capture(0) === silt_capture(1))
      this.lastIndex = this.__after(text, silt_capture(1));
    return true;
  }
  __captures(text: string): unknown[] {
    const count = silt_group_count(this.__code) + 1;
    const captures = __array(count);
    for (let group = 0; group < count; group++) __store(captures, group, __group(text, group));
    return captures;
  }
  __byName(captures: unknown[]): object | undefined {
    if (this.__names === undefined) return undefined;
    const groups = new __Bare();
    this.__names.forEach((name: string, i: int) => {
      if (name !== "") groups[name] = captures[i + 1];
    });
    return groups;
  }
  __result(text: string): unknown[] {
    const match = this.__captures(text);
    match.index = silt_capture(0);
    match.input = text;
    match.groups = this.__byName(match);
    if (!this.hasIndices) return match;
    const indices = [];
    for (let at = 0; at < 2 * match.length; at += 2)
      __push(indices, silt_capture(at) < 0 ? undefined : [silt_capture(at), silt_capture(at + 1)]);
    indices.groups = this.__byName(indices);
    match.indices = indices;
    return match;
  }

  __match(text: string): unknown[] | null {
    if (!this.__isGlobal) return this.exec(text);
    const matches = [];
    for (this.lastIndex = 0; this.__findNext(text);) __push(matches, __group(text, 0));
    return matches.length > 0 ? matches : null;
  }
  *__matchAll(text: string, from: number): Iterable<unknown[]> {
    const copy = new RegExp(this.__pattern, this.__flags, this.__code, this.__names !== undefined);
    for (copy.lastIndex = from; copy.__findNext(text);) yield copy.__result(text);
  }
  __search(text: string): number {
    return silt_match(this.__code, text, 0, this.__isSticky) ? silt_capture(0) : -1;
  }
  __split(text: string, limit: number): unknown[] {
    if (text === "") return limit === 0 || silt_match(this.__code, text, 0, true) ? [] : [text];
    const parts = [];
    let start = 0;
    for (
      let from = 0;
      parts.length < limit && from < text.length && silt_match(this.__code, text, from, false);
    ) {
      if (silt_capture(0) === text.length) break;
      if (silt_capture(1) === start) {
        from = this.__after(text, from);
        continue;
      }
      __push(parts, silt_substring(text, start, silt_capture(0)));
      for (let group = 1; group <= silt_group_count(this.__code); group++)
        __push(parts, __group(text, group));
      from = start = silt_capture(1);
    }
    __push(parts, silt_substring(text, start, text.length));
    return parts.length > limit ? parts.slice(0, limit) : parts;
  }
  __replace(text: string, replacement: unknown): string {
    const template = typeof replacement === "function" ? "" : String(replacement);
    const isPlain = !template.includes("$");
    let result = "";
    let copied = 0;
    if (this.__isGlobal) this.lastIndex = 0;
    while (this.__findNext(text)) {
      // A callback may use this same object.
      const resumed = this.lastIndex;
      result += silt_substring(text, copied, silt_capture(0));
      copied = silt_capture(1);
      if (typeof replacement === "function") result += `${this.__callBack(replacement, text)}`;
      else result += isPlain ? template : this.__expanded(template, text);
      if (!this.__isGlobal) break;
      this.lastIndex = resumed;
    }
    return result + silt_substring(text, copied, text.length);
  }
  __callBack(callback: Function, text: string): unknown {
    const values = this.__captures(text);
    const groups = this.__names === undefined ? undefined : this.__byName(this.__captures(text));
    values.push(silt_capture(0), text);
    if (groups !== undefined) __push(values, groups);
    return callback(...values);
  }
  // With $$, $&, $`, $', $1 and $<name> replaced.
  __expanded(template: string, text: string): string {
    const count = silt_group_count(this.__code);
    let result = "";
    for (let at = 0; at < template.length; at++) {
      const mark = template.charAt(at) === "$" ? template.charAt(at + 1) : "";
      const first = mark.charCodeAt(0) - 48;
      const second = template.charCodeAt(at + 2) - 48;
      const takesTwo = second >= 0 && second <= 9 && 10 * first + second <= count;
      const group = first >= 0 && first <= 9 ? (takesTwo ? 10 * first + second : first) : 0;
      const close = mark === "<" && this.__names !== undefined ? template.indexOf(">", at) : -1;
      if (group >= 1 && group <= count) {
        result += __group(text, group) ?? "";
        at += takesTwo ? 2 : 1;
      } else if (close >= 0) {
        const named = close > at + 2 ? this.__names.indexOf(template.slice(at + 2, close)) : -1;
        result += named < 0 ? "" : (__group(text, named + 1) ?? "");
        at = close;
      } else if (mark === "&" || mark === "`" || mark === "'" || mark === "$") {
        const from = mark === "`" ? 0 : silt_capture(mark === "&" ? 0 : 1);
        const to = mark === "'" ? text.length : silt_capture(mark === "&" ? 1 : 0);
        result += mark === "$" ? "$" : silt_substring(text, from, to);
        at++;
      } else {
        result += template.charAt(at);
      }
    }
    return result;
  }
}

function __asRegExp(pattern: unknown, flags: string): RegExp {
  return pattern instanceof RegExp ? __only(pattern, RegExp) : new RegExp(pattern, flags);
}
