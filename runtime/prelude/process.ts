declare function silt_write(descriptor: int, text: string): void;
declare function silt_is_terminal(descriptor: int): boolean;
declare function silt_arguments(): string[];
declare function silt_environment(): string[];
declare function silt_current_folder(): string;
declare function silt_exit(code: int): never;
declare function silt_exit_code(): int;
declare function silt_set_exit_code(code: int): void;
declare function silt_read_file(file: unknown, isLatin1: boolean): string | undefined;
declare function silt_write_file(file: unknown, data: unknown, appends: boolean): boolean;
declare function silt_file_exists(path: string): boolean;
declare function silt_remove_file(path: string): boolean;
declare function silt_file_error(): string[];

let __arguments: string[] | undefined;
let __environment: Record<string, string> | undefined;

class __Stream {
  fd: int;

  constructor(descriptor: int) {
    this.fd = descriptor;
  }
  get isTTY(): true | undefined {
    return silt_is_terminal(this.fd) ? true : undefined;
  }
  write(text: string): boolean {
    silt_write(this.fd, text);
    return true;
  }
}

class process {
  // As under Node, the user's arguments start at the third.
  static get argv(): string[] {
    if (__arguments !== undefined) return __arguments;
    const words = silt_arguments();
    return (__arguments = [__element(words, 0), ...words]);
  }
  static get env(): Record<string, string> {
    if (__environment !== undefined) return __environment;
    const variables: Record<string, string> = {};
    for (const entry of silt_environment()) {
      const equals = entry.indexOf("=");
      if (equals > 0) variables[entry.slice(0, equals)] ??= entry.slice(equals + 1);
    }
    return (__environment = variables);
  }
  static get stdin(): __Stream {
    return new __Stream(0);
  }
  static get stdout(): __Stream {
    return new __Stream(1);
  }
  static get stderr(): __Stream {
    return new __Stream(2);
  }
  static get platform(): string {
    return "linux";
  }
  static get exitCode(): number | undefined {
    return silt_exit_code() || undefined;
  }
  static set exitCode(code: number) {
    silt_set_exit_code(code);
  }
  static exit(code?: number): never {
    silt_exit(code ?? silt_exit_code());
  }
  static cwd(): string {
    return silt_current_folder();
  }
  static hrtime(since: [number, number] = [0, 0]): [number, number] {
    const nanoseconds = Math.round(performance.now() * 1e6) - since[0] * 1e9 - since[1];
    return [Math.floor(nanoseconds / 1e9), nanoseconds % 1e9];
  }
  static uptime(): number {
    return performance.now() / 1000;
  }
}

class __module_process extends process {}

class __module_os {
  static get EOL(): string {
    return "\n";
  }
}

class __SystemError extends Error {
  code: string;
  syscall: string;
  path: unknown;

  constructor(path: unknown) {
    const [code, description, call] = silt_file_error();
    const hasPath = call === "open" || call === "unlink";
    super(`${code}: ${description}, ${call}${hasPath ? ` '${path}'` : ""}`);
    this.code = code;
    this.syscall = call;
    this.path = hasPath ? path : undefined;
  }
}

function __encodingOf(options: any): string | undefined {
  return typeof options === "object" && options !== null ? options.encoding : options;
}

function __isUtf8(encoding: string): boolean {
  const name = encoding.toLowerCase();
  return name === "utf8" || name === "utf-8";
}

function __readText(file: unknown, encoding: string): string {
  if (!__isUtf8(encoding) && encoding !== "latin1" && encoding !== "binary") {
    silt_stop(`RangeError: The encoding ${encoding} is not supported; use utf8 or latin1`);
  }
  const text = silt_read_file(file, !__isUtf8(encoding));
  if (text === undefined) throw new __SystemError(file);
  return text;
}

function __writeFile(file: unknown, data: unknown, options: any, appends: boolean): void {
  const encoding = __encodingOf(options) ?? "utf8";
  const flag =
    (typeof options === "object" && options !== null ? options.flag : undefined) ??
    (appends ? "a" : "w");
  if (!__isUtf8(encoding) || (flag !== "a" && flag !== "w")) {
    silt_stop("RangeError: Files are written only as utf8, and with the flag a or w");
  }
  if (!silt_write_file(file, data, flag === "a")) throw new __SystemError(file);
}

// What readFileSync gives without an encoding. It can only become text.
class __FileContents {
  __text: string;

  constructor(text: string) {
    this.__text = text;
  }
  toString(encoding = "utf8"): string {
    if (!__isUtf8(encoding))
      silt_stop(`RangeError: The encoding ${encoding} is not supported; use utf8`);
    return this.__text;
  }
}

class __module_fs {
  static readFileSync(file: string | number, options?: unknown): string | __FileContents {
    if (options === undefined) return new __FileContents(__readText(file, "utf8"));
    return __readText(file, __encodingOf(options) ?? "none");
  }
  static writeFileSync(file: string | number, data: unknown, options?: unknown): void {
    __writeFile(file, data, options, false);
  }
  static appendFileSync(file: string | number, data: unknown, options?: unknown): void {
    __writeFile(file, data, options, true);
  }
  static writeSync(descriptor: number, text: string): void {
    __writeFile(descriptor, text, undefined, true);
  }
  static existsSync(path: string): boolean {
    return silt_file_exists(path);
  }
  static unlinkSync(path: string): void {
    if (!silt_remove_file(path)) throw new __SystemError(path);
  }
}
