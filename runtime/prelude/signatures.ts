// The library's types, for the check of a program's annotations. A member that is left out is not checked.

type __GlobalsType = {
  NaN: number;
  Infinity: number;
  parseInt(text: string, radix?: number): number;
  parseFloat(text: string): number;
};

type __consoleType = {
  log(...values: any[]): void;
  error(...values: any[]): void;
};

type __MathType = {
  readonly PI: number;
  readonly E: number;
  abs(x: number): number;
  floor(x: number): number;
  ceil(x: number): number;
  trunc(x: number): number;
  round(x: number): number;
  sqrt(x: number): number;
  cbrt(x: number): number;
  sign(x: number): number;
  sin(x: number): number;
  cos(x: number): number;
  tan(x: number): number;
  exp(x: number): number;
  log(x: number): number;
  log2(x: number): number;
  log10(x: number): number;
  pow(base: number, exponent: number): number;
  max(...values: number[]): number;
  min(...values: number[]): number;
  random(): number;
};

type __BooleanType = { valueOf(): boolean };

type __NumberType = {
  toFixed(places?: number): string;
  toPrecision(digits?: number): string;
  toExponential(places?: number): string;
};

type __StringType = {
  readonly length: number;
  at(index: number): string | undefined;
  charAt(index: number): string;
  charCodeAt(index: number): number;
  codePointAt(index: number): number | undefined;
  indexOf(part: string, from?: number): number;
  lastIndexOf(part: string, from?: number): number;
  includes(part: string, from?: number): boolean;
  startsWith(part: string, at?: number): boolean;
  endsWith(part: string, end?: number): boolean;
  localeCompare(other: string, ...options: any[]): number;
  slice(from?: number, to?: number): string;
  substring(from: number, to?: number): string;
  trim(): string;
  trimStart(): string;
  trimEnd(): string;
  toUpperCase(): string;
  toLowerCase(): string;
  split(separator: any, limit?: number): string[];
  concat(...parts: string[]): string;
  repeat(times: number): string;
  padStart(length: number, filler?: string): string;
  padEnd(length: number, filler?: string): string;
  replace(part: any, replacement: any): string;
  replaceAll(part: any, replacement: any): string;
};

type __ArrayType<T> = {
  length: number;
  at(index: number): T | undefined;
  push(...items: T[]): number;
  unshift(...items: T[]): number;
  pop(): T | undefined;
  shift(): T | undefined;
  slice(from?: number, to?: number): T[];
  splice(at: number, count?: number, ...items: T[]): T[];
  concat(...others: any[]): T[];
  fill(item: T, from?: number, to?: number): T[];
  reverse(): T[];
  sort(compare?: (a: T, b: T) => number): T[];
  join(separator?: string): string;
  indexOf(item: T, from?: number): number;
  includes(item: T, from?: number): boolean;
  forEach(visit: (item: T, index: number, all: T[]) => any, self?: any): void;
  map(visit: (item: T, index: number, all: T[]) => any, self?: any): any[];
  flatMap(visit: (item: T, index: number, all: T[]) => any, self?: any): any[];
  filter(visit: (item: T, index: number, all: T[]) => any, self?: any): T[];
  find(visit: (item: T, index: number, all: T[]) => any, self?: any): T | undefined;
  findIndex(visit: (item: T, index: number, all: T[]) => any, self?: any): number;
  some(visit: (item: T, index: number, all: T[]) => any, self?: any): boolean;
  every(visit: (item: T, index: number, all: T[]) => any, self?: any): boolean;
  reduce(combine: (result: any, item: T, index: number, all: T[]) => any, initial?: any): any;
  keys(): any;
  values(): any;
  entries(): any;
};

type __MapType<K, V> = {
  readonly size: number;
  get(key: K): V | undefined;
  set(key: K, value: V): this;
  has(key: K): boolean;
  delete(key: K): boolean;
  clear(): void;
  forEach(visit: (value: V, key: K, all: any) => any, self?: any): void;
};

type __SetType<T> = {
  readonly size: number;
  add(item: T): this;
  has(item: T): boolean;
  delete(item: T): boolean;
  clear(): void;
  forEach(visit: (item: T, again: T, all: any) => any, self?: any): void;
};

type __ErrorType = { name: string; message: string };
