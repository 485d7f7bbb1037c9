declare function silt_json_stringify(value: shown, gap: string): string;
declare function silt_json_plain_end(text: string, from: int): size;
declare function silt_json_key(text: string, from: int, to: int): string;
declare function silt_json_number(text: string, from: int): number;
declare function silt_json_unit(text: string, at: int): size;

class JSON {
  static stringify(
    value: unknown,
    replacer?: Function | string[] | null,
    space?: number | string,
  ): string | undefined {
    if (replacer === undefined || replacer === null) {
      if (!__mayReachToJson(value)) return __jsonText(value, space);
    }
    return __jsonText(__jsonReplaced({ "": value }, "", value, replacer, []), space);
  }
  static parse(text: string, reviver?: Function): unknown {
    const reader = new __JsonReader(String(text));
    const value = reader.value();
    if (reader.peek() !== "") reader.fail("Unexpected non-whitespace character after JSON");
    return reviver === undefined ? value : __jsonRevived({ "": value }, "", value, reviver);
  }
}

function __jsonText(value: unknown, space: number | string | undefined): string | undefined {
  if (value === undefined || typeof value === "function" || value instanceof Symbol)
    return undefined;
  if (typeof space === "number")
    return silt_json_stringify(value, " ".repeat(silt_clamp(space, 10)));
  return silt_json_stringify(value, typeof space === "string" ? space.slice(0, 10) : "");
}

// A plain copy of what is to be written.
function __jsonReplaced(
  holder: object,
  key: string,
  given: any,
  replacer: Function | string[] | null | undefined,
  parents: object[],
): unknown {
  let value = given;
  if (typeof given === "object" && given !== null) {
    if (typeof given.toJSON === "function") value = given.toJSON(key);
  }
  if (typeof replacer === "function") value = __apply(replacer, holder, [key, value]);
  if (typeof value !== "object" || value === null) return value;
  if (parents.includes(value)) throw new TypeError("Converting circular structure to JSON");
  parents.push(value);
  if (__isArray(value)) {
    const array = [];
    for (const item of value)
      __push(array, __jsonReplaced(value, `${array.length}`, item, replacer, parents));
    parents.pop();
    return array;
  }
  const object: any = {};
  for (const name of __isArray(replacer) ? replacer : silt_object_keys(value)) {
    object[name] = __jsonReplaced(value, name, value[name], replacer, parents);
  }
  parents.pop();
  return object;
}

function __jsonRevived(holder: object, key: string, value: any, reviver: Function): unknown {
  if (typeof value === "object" && value !== null) {
    for (const name of silt_object_keys(value)) {
      const revived = __jsonRevived(value, name, value[name], reviver);
      if (revived === undefined) delete value[name];
      else value[name] = revived;
    }
  }
  return __apply(reviver, holder, [key, value]);
}

// Its messages are those of Node 20.
class __JsonReader {
  text: string;
  at: int;

  constructor(text: string) {
    this.text = text;
    this.at = 0;
  }
  fail(reason: string): never {
    throw new SyntaxError(`${reason} at position ${this.at}`);
  }
  failAtToken(): never {
    const text = this.text;
    const token = text.charAt(this.at);
    if (token === "") throw new SyntaxError("Unexpected end of JSON input");
    if (token === '"') this.fail("Unexpected string in JSON");
    if (token === "-" || this.isAtDigit()) this.fail("Unexpected number in JSON");
    if (["undefined", "NaN", "Infinity", "[object Object]"].includes(text)) {
      throw new SyntaxError(`"${text}" is not valid JSON`);
    }
    const cutsStart = text.length > 20 && this.at >= 10;
    const cutsEnd = text.length > 20 && this.at < text.length - 10;
    const near = text.slice(cutsStart ? this.at - 10 : 0, cutsEnd ? this.at + 10 : text.length);
    throw new SyntaxError(
      `Unexpected token '${token}', ${cutsStart ? "..." : ""}"${near}"${cutsEnd ? "..." : ""} is not valid JSON`,
    );
  }

  // The next character that is not white space.
  peek(): string {
    for (; ; this.at++) {
      const next = this.text.charAt(this.at);
      if (next !== " " && next !== "\n" && next !== "\r" && next !== "\t") return next;
    }
  }
  takes(mark: string): boolean {
    if (silt_json_unit(this.text, this.at) !== silt_unit_at(mark, 0)) return false;
    this.at++;
    return true;
  }
  takesNext(mark: string): boolean {
    this.peek();
    return this.takes(mark);
  }
  isAtDigit(): boolean {
    const unit = silt_json_unit(this.text, this.at);
    return unit >= 48 && unit <= 57;
  }

  value(): unknown {
    const first = this.peek();
    if (first === '"') return this.string();
    if (first === "-" || this.isAtDigit()) return this.number();
    if (this.takes("[")) {
      const array = [];
      if (this.takesNext("]")) return array;
      do __push(array, this.value());
      while (this.takesNext(","));
      if (!this.takes("]")) this.fail("Expected ',' or ']' after array element in JSON");
      return array;
    }
    if (this.takes("{")) {
      const object: any = {};
      if (this.takesNext("}")) return object;
      let expected = "Expected property name or '}' in JSON";
      do {
        if (this.peek() !== '"') this.fail(expected);
        const key = this.key();
        if (!this.takesNext(":")) this.fail("Expected ':' after property name in JSON");
        object[key] = this.value();
        expected = "Expected double-quoted property name in JSON";
      } while (this.takesNext(","));
      if (!this.takes("}")) this.fail("Expected ',' or '}' after property value in JSON");
      return object;
    }
    for (const letter of first === "t" ? "true" : first === "f" ? "false" : "null") {
      if (!this.takes(letter)) this.failAtToken();
    }
    return first === "n" ? null : first === "t";
  }

  digits(missing: string): void {
    if (!this.isAtDigit()) this.fail(missing);
    while (this.isAtDigit()) this.at++;
  }
  number(): number {
    const start = this.at;
    this.takes("-");
    if (!this.takes("0")) this.digits("No number after minus sign in JSON");
    if (this.isAtDigit()) this.fail("Unexpected number in JSON");
    if (this.takes(".")) this.digits("Unterminated fractional number in JSON");
    if (this.takes("e") || this.takes("E")) {
      if (!this.takes("+")) this.takes("-");
      this.digits("Exponent part is missing a number in JSON");
    }
    return silt_json_number(this.text, start);
  }

  // Passes a string that has no escapes, and gives where its text starts; or else -1.
  passPlain(): int {
    const start = this.at + 1;
    const end = silt_json_plain_end(this.text, start);
    if (this.text.charAt(end) !== '"') return -1;
    this.at = end + 1;
    return start;
  }
  key(): string {
    const start = this.passPlain();
    return start < 0 ? this.escaped() : silt_json_key(this.text, start, this.at - 1);
  }
  string(): string {
    const start = this.passPlain();
    return start < 0 ? this.escaped() : silt_substring(this.text, start, this.at - 1);
  }
  escaped(): string {
    let result = "";
    for (let start = ++this.at; ;) {
      this.at = silt_json_plain_end(this.text, this.at);
      const next = this.text.charAt(this.at);
      if (next === "") this.fail("Unterminated string in JSON");
      if (next < " ") this.fail("Bad control character in string literal in JSON");
      this.at++;
      const plain = this.text.slice(start, this.at - 1);
      if (next === '"') return result === "" ? plain : result + plain;
      result += plain + this.escape();
      start = this.at;
    }
  }
  escape(): string {
    if (this.at >= this.text.length) this.failAtToken();
    if (!this.takes("u")) {
      const kind = '"\\/bfnrt'.indexOf(this.text.charAt(this.at));
      if (kind < 0) this.fail("Bad escaped character in JSON");
      this.at++;
      return '"\\/\b\f\n\r\t'.charAt(kind);
    }
    let unit = 0;
    for (let i = 0; i < 4; i++, this.at++) {
      unit = 16 * unit + parseInt(this.text.charAt(this.at), 16);
      if (unit !== unit) this.fail("Bad Unicode escape in JSON");
    }
    return String.fromCharCode(unit);
  }
}
