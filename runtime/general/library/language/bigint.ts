declare function silt_bigint_from(whole: number): bigint;
declare function silt_operate(operation: int, a: unknown, b: unknown): bigint;

// As the runtime numbers them. The operators themselves take bigints only in a program that mentions one.
const enum __Operation {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  ShiftLeft,
  ShiftRight,
  And = 9,
}

function __bigStep(operation: int, n: bigint, small: number): bigint {
  return silt_operate(operation, n, silt_bigint_from(small));
}

// Undefined if the text is no integer.
function __parseBigInt(given: string): bigint | undefined {
  const text = given.trim().toLowerCase();
  const radix = text.startsWith("0x")
    ? 16
    : text.startsWith("0o")
      ? 8
      : text.startsWith("0b")
        ? 2
        : 10;
  const first = radix !== 10 ? 2 : text[0] === "-" || text[0] === "+" ? 1 : 0;
  let n = silt_bigint_from(0);
  if (first === text.length) return first === 0 ? n : undefined;
  for (let at = first; at < text.length; at += 12) {
    const digits = text.slice(at, at + 12);
    for (const digit of digits) if (!(silt_parse_int(digit, radix) >= 0)) return undefined;
    n = __bigStep(
      __Operation.Add,
      __bigStep(__Operation.Multiply, n, radix ** digits.length),
      silt_parse_int(digits, radix),
    );
  }
  return text[0] === "-" ? __bigStep(__Operation.Multiply, n, -1) : n;
}

function __toBigInt(given: unknown): bigint {
  void BigInt;
  const value = silt_to_primitive(given, __Hint.Number);
  if (typeof value === "bigint") return value;
  if (typeof value === "boolean") return silt_bigint_from(+value);
  const n = typeof value === "string" ? __parseBigInt(value) : undefined;
  if (n !== undefined) return n;
  throw new (typeof value === "string" ? SyntaxError : TypeError)(
    `Cannot convert ${__shown(value)} to a BigInt`,
  );
}

// Negative, zero or positive as `<` orders a bigint and another primitive, or NaN if it does not.
function __compareMixed(a: any, b: any): number {
  if (typeof a !== "bigint") return -__compareMixed(b, a);
  const x = typeof b === "string" ? 0 : +b;
  if (x - x !== 0) return -x;
  const whole = typeof b === "string" ? __parseBigInt(b) : silt_bigint_from(Math.floor(x));
  return whole === undefined ? NaN : a < whole ? -1 : a > whole ? 1 : Math.floor(x) - x;
}

function __toIndex(value: unknown, message: string): number {
  const index = silt_to_integer(+value);
  if (index < 0 || index > 9007199254740991) throw new RangeError(message);
  return index;
}

function __adoptBigInts(): void {
  silt_set_common_prototype(__Layout.BigInt, BigInt.prototype);
  silt_set_hook(__Hook.CompareMixed, __compareMixed);
}

class BigInt {
  static __ready = __adoptBigInts();
  readonly [Symbol.toStringTag] = "BigInt";

  static __call(given: unknown): bigint {
    const value = silt_to_primitive(given, __Hint.Number);
    if (typeof value !== "number") return __toBigInt(value);
    if (silt_is_integer(value)) return silt_bigint_from(value);
    throw new RangeError(
      `The number ${value} cannot be converted to a BigInt because it is not an integer`,
    );
  }
  static __new(): never {
    throw new TypeError("BigInt is not a constructor");
  }
  static __receiver(value: unknown): bigint {
    return __unwrap(value, "bigint");
  }
  static asUintN(bits: number, value: unknown): bigint {
    const limit = __bigStep(
      __Operation.ShiftLeft,
      silt_bigint_from(1),
      __toIndex(bits, "Invalid value: not (convertible to) a safe integer"),
    );
    return silt_operate(
      __Operation.And,
      __toBigInt(value),
      __bigStep(__Operation.Subtract, limit, 1),
    );
  }
  static asIntN(bits: number, value: unknown): bigint {
    const count = __toIndex(bits, "Invalid value: not (convertible to) a safe integer");
    const unsigned = BigInt.asUintN(count, value);
    const sign = __bigStep(__Operation.ShiftRight, unsigned, count - 1);
    return silt_operate(
      __Operation.Subtract,
      unsigned,
      __bigStep(__Operation.ShiftLeft, sign, count),
    );
  }

  toString(given: number = 10): string {
    const radix = silt_to_integer(given);
    if (radix < 2 || radix > 36) throw new RangeError("toString() radix must be between 2 and 36");
    if (silt_bigint_estimate(this) < 0)
      return `-${__bigStep(__Operation.Multiply, this, -1).toString(radix)}`;
    const width = Math.floor(31 / Math.log2(radix));
    const groups = [];
    let rest = this;
    for (
      ;
      silt_bigint_estimate(rest) >= radix ** width;
      rest = __bigStep(__Operation.Divide, rest, radix ** width)
    )
      __push(
        groups,
        silt_number_to_radix(
          silt_bigint_estimate(__bigStep(__Operation.Remainder, rest, radix ** width)),
          radix,
        ).padStart(width, "0"),
      );
    return silt_number_to_radix(silt_bigint_estimate(rest), radix) + groups.reverse().join("");
  }
  toLocaleString(locale?: string): string {
    __requireEnglish(locale);
    let text = this.toString();
    for (let at = text.length - 3; at > (text[0] === "-" ? 1 : 0); at -= 3)
      text = `${text.slice(0, at)},${text.slice(at)}`;
    return text;
  }
  valueOf(): bigint {
    return this;
  }
}
