declare function silt_is_integer(x: number): boolean;
declare function silt_parse_int(text: string, radix: int): number;
declare function silt_parse_float(text: string): number;
declare function silt_number_to_radix(x: number, radix: int): string;
declare function silt_number_to_fixed(x: number, places: int): string;
declare function silt_number_to_exponential(x: number, places: int, isShortest: boolean): string;
declare function silt_number_to_precision(x: number, digits: int): string;
declare function silt_number_to_grouped(x: number, least: int, most: int): string;

function parseInt(text: unknown, radix = 0): number {
  return silt_parse_int(String(text), radix | 0);
}

function parseFloat(text: unknown): number {
  return silt_parse_float(String(text));
}

function isNaN(value: unknown): boolean {
  return Number.isNaN(Number(value));
}

function isFinite(value: unknown): boolean {
  return Number.isFinite(Number(value));
}

class Number {
  static __call(value: any): number {
    return +value;
  }
  static __call$0(): number {
    return 0;
  }

  static get prototype(): unknown {
    return __NumberPrototype;
  }
  static get MAX_SAFE_INTEGER(): number {
    return 9007199254740991;
  }
  static get MIN_SAFE_INTEGER(): number {
    return -9007199254740991;
  }
  static get MAX_VALUE(): number {
    return 1.7976931348623157e308;
  }
  static get MIN_VALUE(): number {
    return 5e-324;
  }
  static get EPSILON(): number {
    return 2.220446049250313e-16;
  }
  static get POSITIVE_INFINITY(): number {
    return Infinity;
  }
  static get NEGATIVE_INFINITY(): number {
    return -Infinity;
  }
  static get NaN(): number {
    return NaN;
  }

  static isNaN(value: unknown): boolean {
    return typeof value === "number" && value !== value;
  }
  static isFinite(value: unknown): boolean {
    return typeof value === "number" && value - value === 0;
  }
  static isInteger(value: unknown): boolean {
    return typeof value === "number" && silt_is_integer(value);
  }
  static isSafeInteger(value: unknown): boolean {
    return (
      typeof value === "number" && silt_is_integer(value) && Math.abs(value) <= 9007199254740991
    );
  }
  static parseInt(text: unknown, radix?: number): number {
    return parseInt(text, radix);
  }
  static parseFloat(text: unknown): number {
    return parseFloat(text);
  }

  toString(radix?: number): string {
    return radix === undefined ? `${this}` : silt_number_to_radix(this, radix);
  }
  toFixed(places = 0): string {
    return silt_number_to_fixed(this, places);
  }
  toExponential(places?: number): string {
    return silt_number_to_exponential(this, places ?? 0, places === undefined);
  }
  toPrecision(digits?: number): string {
    return digits === undefined ? `${this}` : silt_number_to_precision(this, digits);
  }
  toLocaleString(locale?: string, options?: Intl.NumberFormatOptions): string {
    __requireEnglish(locale);
    if (options === undefined) return silt_number_to_grouped(this, 0, 3);
    for (const name of Object.keys(options)) {
      if (name === "minimumFractionDigits" || name === "maximumFractionDigits") continue;
      if (name === "style" && options.style === "currency" && options.currency === "USD") continue;
      if (name !== "currency")
        silt_stop(`RangeError: This use of toLocaleString's ${name} is not supported`);
    }
    const isMoney = options.style === "currency";
    const least =
      options.minimumFractionDigits ??
      Math.min(isMoney ? 2 : 0, options.maximumFractionDigits ?? 2);
    const most = options.maximumFractionDigits ?? Math.max(isMoney ? 2 : 3, least);
    const text = silt_number_to_grouped(this, least, most);
    if (!isMoney) return text;
    return text.startsWith("-") ? `-$${text.slice(1)}` : `$${text}`;
  }
}

class __NumberFormat {
  __options: object | undefined;

  constructor(locale?: string, options?: object) {
    __requireEnglish(locale);
    this.__options = options;
  }
  get format(): Function {
    return (x: number) => x.toLocaleString(undefined, this.__options);
  }
}

class __Collator {
  __options: object | undefined;

  constructor(locale?: string, options?: object) {
    __requireEnglish(locale);
    this.__options = options;
  }
  get compare(): Function {
    return (a: string, b: string) => a.localeCompare(b, undefined, this.__options);
  }
}

class Intl {
  static get NumberFormat(): unknown {
    return __NumberFormat;
  }
  static get Collator(): unknown {
    return __Collator;
  }
}
