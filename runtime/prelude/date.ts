declare function silt_date_now(): number;
declare function silt_performance_now(): number;
declare function silt_clip_time(time: number): number;
declare function silt_date_field(time: number, field: int, isUtc: boolean): number;
declare function silt_make_time(
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
  millisecond: number,
  isUtc: boolean,
): number;
declare function silt_parse_date(text: string): number;
declare function silt_date_to_iso(time: number): string;
declare function silt_zone_name(time: number): string;

class performance {
  static now(): number {
    return silt_performance_now();
  }
}

class __module_perf_hooks {
  static get performance(): unknown {
    return performance;
  }
}

function __fullYear(year: number): number {
  return year > -1 && year < 100 ? 1900 + Math.trunc(year) : year;
}

function __padded(number: number, width: int): string {
  return (number < 0 ? "-" : "") + `${Math.abs(number)}`.padStart(width, "0");
}

// The weekday, month, day, year and time of day, as dates are written in English.
function __dateWords(time: number, isUtc: boolean): string[] {
  const field = (index: int) => silt_date_field(time, index, isUtc);
  return [
    "SunMonTueWedThuFriSat".substr(3 * field(7), 3),
    "JanFebMarAprMayJunJulAugSepOctNovDec".substr(3 * field(1), 3),
    __padded(field(2), 2),
    __padded(field(0), field(0) < 0 ? 6 : 4),
    `${__padded(field(3), 2)}:${__padded(field(4), 2)}:${__padded(field(5), 2)}`,
  ];
}

// A time from a year, a month and whichever smaller fields are given.
function __timeOf(fields: number[], isUtc: boolean): number {
  const field = (index: int, otherwise: number) =>
    index < fields.length ? +fields[index] : otherwise;
  return silt_make_time(
    __fullYear(+fields[0]),
    field(1, 0),
    field(2, 1),
    field(3, 0),
    field(4, 0),
    field(5, 0),
    field(6, 0),
    isUtc,
  );
}

// The runtime knows that the time is the first field.
class Date {
  __time: number;

  constructor(...fields: any[]) {
    this.__time = Date.__timeFrom(fields);
  }
  static __timeFrom(fields: any[]): number {
    if (fields.length !== 1) return fields.length === 0 ? silt_date_now() : __timeOf(fields, false);
    const given = __element(fields, 0);
    const value = __isObject(given) && !(given instanceof Date) ? __toPrimitive(given) : given;
    return typeof value === "string" ? silt_parse_date(value) : silt_clip_time(value);
  }
  static __call(): string {
    return new Date().toString();
  }
  static now(): number {
    return silt_date_now();
  }
  static parse(text: string): number {
    return silt_parse_date(text);
  }
  static UTC(...fields: number[]): number {
    return __timeOf(fields, true);
  }

  getTime(): number {
    return this.__time;
  }
  valueOf(): number {
    return this.__time;
  }
  setTime(time: number): number {
    return (this.__time = silt_clip_time(time));
  }
  getTimezoneOffset(): number {
    return silt_date_field(this.__time, 8, false);
  }
  toISOString(): string {
    return silt_date_to_iso(this.__time);
  }
  toJSON(): string | null {
    return this.__time === this.__time ? this.toISOString() : null;
  }
  toDateString(): string {
    return isNaN(this.__time)
      ? "Invalid Date"
      : __dateWords(this.__time, false).slice(0, 4).join(" ");
  }
  toTimeString(): string {
    if (isNaN(this.__time)) return "Invalid Date";
    const minutes = Math.abs(this.getTimezoneOffset());
    const offset =
      (this.getTimezoneOffset() > 0 ? "-" : "+") +
      __padded(100 * Math.floor(minutes / 60) + (minutes % 60), 4);
    return `${__dateWords(this.__time, false)[4]} GMT${offset} (${silt_zone_name(this.__time)})`;
  }
  toUTCString(): string {
    if (isNaN(this.__time)) return "Invalid Date";
    const [weekday, month, day, year, clock] = __dateWords(this.__time, true);
    return `${weekday}, ${day} ${month} ${year} ${clock} GMT`;
  }
  toString(): string {
    return isNaN(this.__time) ? "Invalid Date" : `${this.toDateString()} ${this.toTimeString()}`;
  }

  // The values go to the fields of the date, or else to those of the clock. A year revives an invalid date.
  __set(first: int, values: number[], isUtc: boolean): number {
    const revives = first === 0 && isNaN(this.__time);
    const f = [];
    for (let i = 0; i < 7; i++) {
      const isGiven =
        i === first || (i > first && i - first < values.length && (first >= 3 || i < 3));
      __push(
        f,
        isGiven
          ? +values[i - first]
          : silt_date_field(revives ? 0 : this.__time, i, isUtc || revives),
      );
    }
    return (this.__time = silt_make_time(f[0], f[1], f[2], f[3], f[4], f[5], f[6], isUtc));
  }
  getFullYear(): number {
    return silt_date_field(this.__time, 0, false);
  }
  setFullYear(...values: number[]): number {
    return this.__set(0, values, false);
  }
  getMonth(): number {
    return silt_date_field(this.__time, 1, false);
  }
  setMonth(...values: number[]): number {
    return this.__set(1, values, false);
  }
  getDate(): number {
    return silt_date_field(this.__time, 2, false);
  }
  setDate(...values: number[]): number {
    return this.__set(2, values, false);
  }
  getHours(): number {
    return silt_date_field(this.__time, 3, false);
  }
  setHours(...values: number[]): number {
    return this.__set(3, values, false);
  }
  getMinutes(): number {
    return silt_date_field(this.__time, 4, false);
  }
  setMinutes(...values: number[]): number {
    return this.__set(4, values, false);
  }
  getSeconds(): number {
    return silt_date_field(this.__time, 5, false);
  }
  setSeconds(...values: number[]): number {
    return this.__set(5, values, false);
  }
  getMilliseconds(): number {
    return silt_date_field(this.__time, 6, false);
  }
  setMilliseconds(...values: number[]): number {
    return this.__set(6, values, false);
  }
  getDay(): number {
    return silt_date_field(this.__time, 7, false);
  }
  getUTCFullYear(): number {
    return silt_date_field(this.__time, 0, true);
  }
  setUTCFullYear(...values: number[]): number {
    return this.__set(0, values, true);
  }
  getUTCMonth(): number {
    return silt_date_field(this.__time, 1, true);
  }
  setUTCMonth(...values: number[]): number {
    return this.__set(1, values, true);
  }
  getUTCDate(): number {
    return silt_date_field(this.__time, 2, true);
  }
  setUTCDate(...values: number[]): number {
    return this.__set(2, values, true);
  }
  getUTCHours(): number {
    return silt_date_field(this.__time, 3, true);
  }
  setUTCHours(...values: number[]): number {
    return this.__set(3, values, true);
  }
  getUTCMinutes(): number {
    return silt_date_field(this.__time, 4, true);
  }
  setUTCMinutes(...values: number[]): number {
    return this.__set(4, values, true);
  }
  getUTCSeconds(): number {
    return silt_date_field(this.__time, 5, true);
  }
  setUTCSeconds(...values: number[]): number {
    return this.__set(5, values, true);
  }
  getUTCMilliseconds(): number {
    return silt_date_field(this.__time, 6, true);
  }
  setUTCMilliseconds(...values: number[]): number {
    return this.__set(6, values, true);
  }
  getUTCDay(): number {
    return silt_date_field(this.__time, 7, true);
  }
}
