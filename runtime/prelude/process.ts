declare function silt_write(descriptor: int, text: string): void;
declare function silt_is_terminal(descriptor: int): boolean;
declare function silt_arguments(): string[];
declare function silt_environment(): string[];
declare function silt_set_variable(name: string, text: string): void;
declare function silt_current_folder(): string | undefined;
declare function silt_folder_enter(path: string): int;
declare function silt_process_id(): size;
declare function silt_exit(code: int): never;
declare function silt_exit_code(): int;
declare function silt_set_exit_code(code: int): void;

let __arguments: string[] | undefined;
let __environment: __Environment | undefined;
let __hasExitCode = false;

class __Stream {
  fd: int;

  constructor(descriptor: int) {
    this.fd = descriptor;
  }
  get isTTY(): true | undefined {
    return silt_is_terminal(this.fd) ? true : undefined;
  }
  // The callback may take the place of the encoding.
  write(data: string | Uint8Array, encoding?: any, done?: Function): boolean {
    if (typeof data === "string" && typeof encoding !== "string") silt_write(this.fd, data);
    else
      __writeBytes(
        this.fd,
        __bufferOf(__bytesOf(data, typeof encoding === "string" ? encoding : undefined)),
      );
    const callback = typeof encoding === "function" ? encoding : done;
    if (callback !== undefined) process.nextTick(callback);
    return true;
  }
}

// Whatever is assigned to process.env becomes a string, and the C library sees it too.
class __Environment {
  __setAny(name: string, value: unknown): void {
    this[name] = `${value}`;
    silt_set_variable(name, `${value}`);
  }
  __setMember(name: unknown, value: unknown): boolean {
    this.__setAny(`${name}`, value);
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
  static get execArgv(): string[] {
    return [];
  }
  static get env(): __Environment {
    if (__environment !== undefined) return __environment;
    const variables = new __Environment();
    for (const entry of silt_environment()) {
      const equals = entry.indexOf("=");
      if (equals > 0) variables[entry.slice(0, equals)] ??= entry.slice(equals + 1);
    }
    return (__environment = variables);
  }
  static get stdin(): __Input {
    return (__standardInput ??= new __Input(0, undefined, 65536));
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
  static get pid(): number {
    return silt_process_id();
  }
  static get exitCode(): number | undefined {
    return __hasExitCode ? silt_exit_code() : undefined;
  }
  static set exitCode(code: number | undefined) {
    __hasExitCode = code !== undefined;
    silt_set_exit_code(code ?? 0);
  }
  static exit(code?: number): never {
    silt_exit(code ?? silt_exit_code());
  }
  static cwd(): string {
    const folder = silt_current_folder();
    if (folder === undefined) throw new __SystemError("uv_cwd");
    return folder;
  }
  static chdir(path: string): void {
    __checked(silt_folder_enter(__pathOf(path)), "chdir", path);
  }
  static hrtime(since: [number, number] = [0, 0]): [number, number] {
    const nanoseconds = Math.round(performance.now() * 1e6) - since[0] * 1e9 - since[1];
    return [Math.floor(nanoseconds / 1e9), nanoseconds % 1e9];
  }
  static uptime(): number {
    return performance.now() / 1000;
  }
  static nextTick(callback: Function, ...values: unknown[]): void {
    __push(__ticks, () => callback(...values));
  }
}

class __module_process extends process {}

class __module_os {
  static get EOL(): string {
    return "\n";
  }
  static platform(): string {
    return process.platform;
  }
  static homedir(): string {
    return process.env.HOME ?? "/";
  }
  static tmpdir(): string {
    const folder = process.env.TMPDIR || process.env.TMP || process.env.TEMP || "/tmp";
    return folder.length > 1 && folder.endsWith("/") ? folder.slice(0, -1) : folder;
  }
}

class __module_tty {
  static isatty(descriptor: number): boolean {
    return silt_is_terminal(descriptor);
  }
}

// What `require` is as a value. The calls that name a module are resolved when the program is built.
function __requireValue(): never {
  __unsupported("calling `require` by another name is", "call it directly, with a string");
}
