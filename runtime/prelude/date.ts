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
declare function silt_format_date(time: number, format: string, isUtc: boolean): string;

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
  return year >= 0 && year < 100 ? 1900 + year : year;
}

// The runtime knows that the time is the first field.
class Date {
  __time: number;

  constructor(first?: any, month?: number, day = 1, hour = 0, minute = 0, second = 0, milli = 0) {
    if (month !== undefined) {
      this.__time = silt_make_time(
        __fullYear(first),
        month,
        day,
        hour,
        minute,
        second,
        milli,
        false,
      );
    } else if (first === undefined) {
      this.__time = silt_date_now();
    } else {
      this.__time =
        typeof first === "string" ? silt_parse_date(first) : silt_clip_time(Number(first));
    }
  }
  static now(): number {
    return silt_date_now();
  }
  static parse(text: string): number {
    return silt_parse_date(text);
  }
  static UTC(
    year: number,
    month = 0,
    day = 1,
    hour = 0,
    minute = 0,
    second = 0,
    milli = 0,
  ): number {
    return silt_make_time(__fullYear(year), month, day, hour, minute, second, milli, true);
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
    return silt_format_date(this.__time, "%a %b %d %Y", false);
  }
  toUTCString(): string {
    return silt_format_date(this.__time, "%a, %d %b %Y %T GMT", true);
  }
  toString(): string {
    if (this.getTimezoneOffset() > 0 || this.getTimezoneOffset() < 0) {
      silt_stop("RangeError: The names of time zones are not known; use toISOString()");
    }
    return silt_format_date(
      this.__time,
      "%a %b %d %Y %T GMT+0000 (Coordinated Universal Time)",
      true,
    );
  }

  __set(first: int, values: number[], isUtc: boolean): number {
    const f = [];
    for (let i = 0; i < 7; i++)
      __push(f, values[i - first] ?? silt_date_field(this.__time, i, isUtc));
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
