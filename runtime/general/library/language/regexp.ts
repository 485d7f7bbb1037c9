// Regular expressions. The prelude's methods serve one that is as a literal makes it; any other is asked for each
// match through its `exec`.

declare function silt_match_noted(
  code: unknown,
  text: unknown,
  from: int,
  isSticky: boolean,
): boolean;
declare function silt_all_matches(code: unknown, text: unknown): unknown[] | null;
declare function silt_last_group(group: int): unknown;
declare function silt_captures(code: unknown, text: unknown): any[];
declare function silt_label_match(captures: unknown, text: unknown, groups: unknown): void;

const __recentPatterns = silt_new_table();
const __plainPattern = __regExp("(?:)", "");
let __ownExec: Function;

function __regExp(source: string, given: string): RegExp {
  const flags = __sortedFlags(given);
  const pattern = silt_create(RegExp.prototype);
  silt_put_property(pattern, "lastIndex", 0, __Attribute.Writable);
  pattern.__pattern = source;
  pattern.__flags = flags;
  pattern.__code = silt_compile_pattern(
    flags.includes("v") ? __withEmojiSpelled(source) : source,
    flags,
  );
  pattern.__isGlobal = flags.includes("g");
  pattern.__isSticky = flags.includes("y");
  pattern.__hasIndices = flags.includes("d");
  const names = source.includes("(?<") ? silt_pattern_names(source, flags) : [];
  pattern.__names = names.some((name: string) => name !== "") ? names : undefined;
  return pattern;
}

// The matcher has no properties of strings, so RGI_Emoji stands for all well-formed emoji sequences (UTS #51).
function __withEmojiSpelled(source: string): string {
  const element = "(?:\\p{EBase}\\p{EMod}|[\\p{Emoji}--[\\0-9]]\\uFE0F|[\\p{EPres}--\\p{RI}])";
  const sequence = `(?:\\p{RI}{2}|[#*0-9]\\uFE0F\\u20E3|\\u{1F3F4}[\\u{E0020}-\\u{E007E}]+\\u{E007F}|${element}(?:\\u200D${element})*)`;
  return silt_replace(source, "\\p{RGI_Emoji}", sequence, true);
}

// Programs often make the same one in a loop.
function __newRegExp(pattern: unknown, given: unknown): RegExp {
  const mostKept = 256;
  const source = pattern === undefined ? "" : `${pattern}`;
  const flags = given === undefined ? "" : `${given}`;
  const key = `${flags.length}${flags}${source}`;
  if (silt_table_size(__recentPatterns) > mostKept) silt_table_clear(__recentPatterns);
  if (!silt_table_has(__recentPatterns, key))
    silt_table_set(__recentPatterns, key, __regExp(__escapedPattern(source), flags));
  return silt_clone(silt_table_get(__recentPatterns, key));
}

function __withNewRegExp(text: string, pattern: unknown, flags: string, method: symbol): unknown {
  return __newRegExp(pattern, flags)[method](text);
}

function __isRegExp(value: any): boolean {
  if (!silt_is_object(value)) return false;
  const says = value[__matchKey];
  return says === undefined ? "__pattern" in value : !!says;
}

function __isPlainPattern(pattern: any): boolean {
  return (
    silt_has_shape_of(pattern, __plainPattern) &&
    pattern.exec === __ownExec &&
    typeof pattern.lastIndex === "number"
  );
}

function __hasFlag(pattern: any, letter: string): boolean | undefined {
  return pattern === RegExp.prototype ? undefined : pattern.__flags.includes(letter);
}

function __execute(pattern: any, text: string): any {
  const exec = pattern.exec;
  const result = silt_apply(typeof exec === "function" ? exec : __ownExec, pattern, [text]);
  if (result !== null && !silt_is_object(result)) __throwAbout(result, "is not an object or null");
  return result;
}

function __indexAfter(text: string, at: number, flags: string): number {
  return (
    at + (text.codePointAt(at) > 0xffff && (flags.includes("u") || flags.includes("v")) ? 2 : 1)
  );
}

// The text of a match of a global pattern, whose next search then gets past an empty one.
function __passMatch(pattern: any, result: any, text: string, flags: string): string {
  const matched = `${result[0]}`;
  if (matched === "")
    pattern.lastIndex = __indexAfter(text, silt_clamp(pattern.lastIndex, 9007199254740991), flags);
  return matched;
}

function __matchOddly(pattern: any, text: string): unknown {
  "use rare";
  const flags = `${pattern.flags}`;
  if (!flags.includes("g")) return __execute(pattern, text);
  const matches = [];
  pattern.lastIndex = 0;
  for (let result; (result = __execute(pattern, text)) !== null;)
    __push(matches, __passMatch(pattern, result, text, flags));
  return matches.length > 0 ? matches : null;
}

// `captures` starts with the whole match.
function __expandOddly(
  template: string,
  text: string,
  at: number,
  captures: any[],
  groups: any,
): string {
  "use rare";
  if (groups !== undefined) __requireObject(groups);
  const marks = groups === undefined ? /\$(\d\d?|[$&`'])/g : /\$(\d\d?|[$&`']|<[^>]*>)/g;
  return marks.__replace(template, (whole: string, mark: string) => {
    if (mark === "$" || mark === "&") return mark === "$" ? mark : captures[0];
    if (mark === "`" || mark === "'")
      return mark === "`" ? text.slice(0, at) : text.slice(at + captures[0].length);
    if (mark[0] === "<") {
      const named = groups[mark.slice(1, -1)];
      return named === undefined ? "" : named;
    }
    const digits = +mark < captures.length ? mark : mark[0];
    return +digits >= 1 && +digits < captures.length
      ? (captures[+digits] ?? "") + mark.slice(digits.length)
      : whole;
  });
}

function __replaceOddly(pattern: any, text: string, replacement: any): string {
  "use rare";
  const template = typeof replacement === "function" ? undefined : `${replacement}`;
  const flags = `${pattern.flags}`;
  const results = [];
  if (flags.includes("g")) pattern.lastIndex = 0;
  for (
    let result;
    (result = __execute(pattern, text)) !== null;
    __passMatch(pattern, result, text, flags)
  ) {
    __push(results, result);
    if (!flags.includes("g")) break;
  }
  let replaced = "";
  let copied = 0;
  for (const result of results) {
    const count = silt_length_of(result);
    const captures = [`${result[0]}`];
    const at = silt_clamp(result.index, text.length);
    for (let group = 1; group < count; group++) {
      const capture = result[group];
      __push(captures, capture === undefined ? undefined : `${capture}`);
    }
    const groups = result.groups;
    const part =
      template === undefined
        ? `${replacement(...captures, at, text, ...(groups === undefined ? [] : [groups]))}`
        : __expandOddly(template, text, at, captures, groups);
    if (at < copied) continue;
    replaced += text.slice(copied, at) + part;
    copied = at + captures[0].length;
  }
  return replaced + text.slice(copied);
}

function __splitOddly(pattern: any, text: string, limit: unknown): unknown[] {
  "use rare";
  const type = __speciesOf(pattern, RegExp);
  const flags = `${pattern.flags}`;
  const splitter = new type(pattern, flags.includes("y") ? flags : `${flags}y`);
  const most = limit === undefined ? 0xffffffff : limit >>> 0;
  if (most === 0 || text === "")
    return most > 0 && __execute(splitter, text) === null ? [text] : [];
  const parts = [];
  let start = 0;
  for (let at = 0; at < text.length && parts.length < most;) {
    splitter.lastIndex = at;
    const result = __execute(splitter, text);
    const end = result === null ? start : silt_clamp(splitter.lastIndex, text.length);
    if (end === start) {
      at = __indexAfter(text, at, flags);
      continue;
    }
    __push(parts, text.slice(start, at));
    for (let group = 1, count = silt_length_of(result); group < count; group++)
      __push(parts, result[group]);
    at = start = end;
  }
  __push(parts, text.slice(start));
  return parts.slice(0, most);
}

// RegExp.$1 and its kin repeat the last search that succeeded.
function __defineLastGroups(): void {
  "use rare";
  for (let group = 0; group <= 9; group++) {
    const get = () => silt_last_group(group);
    for (const key of group > 0 ? [`$${group}`] : ["$&", "lastMatch"])
      silt_put_property(
        RegExp,
        key,
        silt_new_accessor(get, undefined),
        __Attribute.Accessor | __Attribute.Configurable,
      );
  }
}

class __MatchIterator extends Iterator {
  readonly [Symbol.toStringTag] = "RegExp String Iterator";

  constructor(matcher: unknown, text: string, flags: string) {
    super();
    this.__matcher = matcher;
    this.__text = text;
    this.__flags = flags;
  }
  next(): IteratorResult<unknown> {
    const result = this.__matcher === undefined ? null : __execute(this.__matcher, this.__text);
    if (result !== null && this.__flags.includes("g"))
      __passMatch(this.__matcher, result, this.__text, this.__flags);
    else this.__matcher = undefined;
    return { value: result ?? undefined, done: result === null };
  }
}

class __general_RegExp {
  static __ready = (__ownExec = RegExp.prototype.exec);

  constructor(pattern: unknown, flags: unknown) {}
  static __new(pattern: any, flags: unknown): RegExp {
    const isRegExp = __isRegExp(pattern);
    let made;
    if ("__pattern" in pattern)
      made = __newRegExp(pattern.__pattern, flags === undefined ? pattern.__flags : flags);
    else
      made = __newRegExp(
        isRegExp ? pattern.source : pattern,
        isRegExp && flags === undefined ? pattern.flags : flags,
      );
    if (this !== RegExp) silt_set_prototype(made, __prototypeFor(this, RegExp.prototype));
    return made;
  }
  static __call(pattern: any, flags: unknown): RegExp {
    return flags === undefined && __isRegExp(pattern) && pattern.constructor === RegExp
      ? pattern
      : new RegExp(pattern, flags);
  }
  static __receiver(value: unknown): object {
    return silt_is_object(value) ? value : __throwAbout(value, "is not a regular expression");
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  static __legacy = __defineLastGroups();
  static escape(text: string): string {
    const spelled = (unit: string) =>
      (unit > "\xff" ? "\\u" : "\\x") + unit.charCodeAt(0).toString(16).padStart(2, "0");
    return text.replace(
      /([\^$\\.*+?()[\]{}|/])|([\t-\r])|^[a-zA-Z\d]|[,\-=<>#&!%:;@~'`"\s]/g,
      (unit: string, mark?: string, control?: string) =>
        mark ? `\\${mark}` : control ? `\\${"tnvfr"[unit.charCodeAt(0) - 9]}` : spelled(unit),
    );
  }

  get source(): string {
    return this === RegExp.prototype ? "(?:)" : this.__pattern;
  }
  get flags(): string {
    if (silt_has_shape_of(this, __plainPattern)) return this.__flags;
    const has = [
      this.hasIndices,
      this.global,
      this.ignoreCase,
      this.multiline,
      this.dotAll,
      this.unicode,
      this.unicodeSets,
      this.sticky,
    ];
    return has.map((isSet: unknown, i: int) => (isSet ? "dgimsuvy"[i] : "")).join("");
  }
  get hasIndices(): boolean | undefined {
    return __hasFlag(this, "d");
  }
  get global(): boolean | undefined {
    return __hasFlag(this, "g");
  }
  get ignoreCase(): boolean | undefined {
    return __hasFlag(this, "i");
  }
  get multiline(): boolean | undefined {
    return __hasFlag(this, "m");
  }
  get dotAll(): boolean | undefined {
    return __hasFlag(this, "s");
  }
  get unicode(): boolean | undefined {
    return __hasFlag(this, "u");
  }
  get unicodeSets(): boolean | undefined {
    return __hasFlag(this, "v");
  }
  get sticky(): boolean | undefined {
    return __hasFlag(this, "y");
  }
  test(subject: unknown): boolean {
    return __isPlainPattern(this)
      ? this.__find(`${subject}`)
      : __execute(this, `${subject}`) !== null;
  }
  exec(subject: unknown): unknown[] | null {
    const code = this.__code;
    const text = `${subject}`;
    if (!this.__find(text)) return null;
    const match = silt_captures(code, text);
    silt_label_match(match, text, this.__names === undefined ? undefined : this.__byName(match));
    if (this.__hasIndices) {
      const indices = match.map((part: unknown, i: int) =>
        part === undefined ? part : [silt_capture(2 * i), silt_capture(2 * i + 1)],
      );
      silt_create_property(indices, "groups", this.__byName(indices));
      silt_create_property(match, "indices", indices);
    }
    return match;
  }
  toString(): string {
    return `/${this.source}/${this.flags}`;
  }
  [__matchKey](subject: unknown): unknown {
    const text = `${subject}`;
    if (!__isPlainPattern(this)) return __matchOddly(this, text);
    if (!this.__isGlobal || this.__isSticky) return this.__match(text);
    this.lastIndex = 0;
    return silt_all_matches(this.__code, text);
  }
  [__matchAllKey](subject: unknown): object {
    const text = `${subject}`;
    const type = __speciesOf(this, RegExp);
    const flags = `${this.flags}`;
    const matcher = new type(this, flags);
    matcher.lastIndex = silt_clamp(this.lastIndex, 9007199254740991);
    return new __MatchIterator(matcher, text, flags);
  }
  [__replaceKey](subject: unknown, replacement: unknown): string {
    const text = `${subject}`;
    return __isPlainPattern(this)
      ? this.__replace(text, replacement)
      : __replaceOddly(this, text, replacement);
  }
  [__searchKey](subject: unknown): number {
    const text = `${subject}`;
    if (__isPlainPattern(this)) return this.__search(text);
    const before = this.lastIndex;
    if (!__sameValue(before, 0)) this.lastIndex = 0;
    const result = __execute(this, text);
    if (!__sameValue(this.lastIndex, before)) this.lastIndex = before;
    return result === null ? -1 : result.index;
  }
  [__splitKey](subject: unknown, limit: unknown): unknown[] {
    const text = `${subject}`;
    return __isPlainPattern(this)
      ? this.__split(text, limit === undefined ? 0xffffffff : limit >>> 0)
      : __splitOddly(this, text, limit);
  }

  __find(text: string): boolean {
    const from = +this.lastIndex;
    const isSticky = this.__isSticky;
    if (!isSticky && !this.__isGlobal) return silt_match_noted(this.__code, text, 0, false);
    const isFound = silt_match_noted(this.__code, text, from, isSticky);
    this.lastIndex = isFound ? silt_capture(1) : 0;
    return isFound;
  }
  __search(text: string): number {
    return silt_match_noted(this.__code, text, 0, this.__isSticky) ? silt_capture(0) : -1;
  }
  __captures(text: string): unknown[] {
    return silt_captures(this.__code, text);
  }
  __byName(captures: unknown[]): object | undefined {
    if (this.__names === undefined) return undefined;
    const groups = silt_create(null);
    this.__names.forEach(
      (name: string, i: int) => name !== "" && (groups[name] ??= captures[i + 1]),
    );
    return groups;
  }
  __describe(): string {
    return `/${this.__pattern}/${this.__flags}`;
  }
}
