// Node's fs module. io/files.h describes the C functions.

declare function silt_file_error(): string[];
declare function silt_file_error_number(): size;
declare function silt_file_open(path: string, flags: string, mode: int): int;
declare function silt_file_close(descriptor: int): int;
declare function silt_file_read(
  descriptor: int,
  bytes: unknown,
  at: int,
  size: int,
  position: int,
): int;
declare function silt_file_write(
  descriptor: int,
  bytes: unknown,
  at: int,
  size: int,
  position: int,
): int;
declare function silt_file_text(descriptor: int, isUtf8: boolean): string | undefined;
declare function silt_file_stat(file: unknown, followsLinks: boolean): int;
declare function silt_status_field(field: int): number;
declare function silt_folder_names(path: string): string[];
declare function silt_real_path(path: string): string | undefined;
declare function silt_temporary_folder(pattern: string): string | undefined;
declare function silt_file_access(path: string, mode: int): int;
declare function silt_file_chmod(path: string, mode: int): int;
declare function silt_file_remove(path: string): int;
declare function silt_file_rename(from: string, to: string): int;
declare function silt_file_link(target: string, path: string): int;
declare function silt_folder_make(path: string, mode: int): int;
declare function silt_folder_remove(path: string): int;

// The last failure of a C function.
class __SystemError extends Error {
  errno: number;
  code: string;
  syscall: string;

  constructor(call: string, path?: string, dest?: string) {
    const [code, description] = silt_file_error();
    const paths =
      (path === undefined ? "" : ` '${path}'`) + (dest === undefined ? "" : ` -> '${dest}'`);
    super(`${code}: ${description}, ${call}${paths}`);
    this.errno = -silt_file_error_number();
    this.code = code;
    this.syscall = call;
    if (path !== undefined) this.path = path;
    if (dest !== undefined) this.dest = dest;
  }
}

function __checked(result: int, call: string, path?: string, dest?: string): int {
  if (result < 0) throw new __SystemError(call, path, dest);
  return result;
}

function __pathOf(path: unknown): string {
  if (typeof path !== "string")
    throw __coded(
      new TypeError('The "path" argument must be of type string'),
      "ERR_INVALID_ARG_TYPE",
    );
  if (path.includes("\0"))
    throw __coded(
      new TypeError("The argument 'path' must be a string without null bytes"),
      "ERR_INVALID_ARG_VALUE",
    );
  return path;
}

// Options as an object, for which an encoding may stand. Those that the library lacks stop the program.
function __optionsOf(options: any, lacking: string): any {
  if (typeof options === "string") return { encoding: options };
  if (typeof options !== "object" || options === null) return {};
  for (const name of silt_object_keys(options)) {
    if (options[name] && lacking.includes(` ${name} `))
      silt_stop(`RangeError: The option ${name} is not supported`);
  }
  return options;
}

// Calls `use` with a descriptor for a path, or with the descriptor that it is given.
function __withFile(file: unknown, flags: string, mode: unknown, use: Function): unknown {
  if (typeof file === "number") return use(file);
  const descriptor = __module_fs.openSync(file, flags, mode);
  try {
    return use(descriptor);
  } finally {
    __module_fs.closeSync(descriptor);
  }
}

function __writeBytes(descriptor: int, bytes: Uint8Array): void {
  __checked(silt_file_write(descriptor, bytes, 0, bytes.byteLength, -1), "write");
}

function __writeFile(file: unknown, data: unknown, given: unknown, flags: string): void {
  const options = __optionsOf(given, " flush signal ");
  if (typeof data === "number")
    throw __coded(
      new TypeError('The "data" argument must be a string or a typed array'),
      "ERR_INVALID_ARG_TYPE",
    );
  const bytes = __isTyped(data) ? data : __bufferOf(__bytesOf(data, options.encoding));
  __withFile(file, options.flag ?? flags, options.mode, (descriptor: int) =>
    __writeBytes(descriptor, bytes),
  );
}

// The size of a part of a typed array, which must lie inside it.
function __partSize(bytes: Uint8Array, at: number, size: number | undefined | null): number {
  const wanted = size ?? bytes.byteLength - at;
  if (__isTyped(bytes) && at >= 0 && wanted >= 0 && at + wanted <= bytes.byteLength) return wanted;
  throw __coded(
    new RangeError('The value of "offset" or "length" is out of range.'),
    "ERR_OUT_OF_RANGE",
  );
}

function __modeOf(mode: unknown, otherwise: number): number {
  return typeof mode === "string" ? parseInt(mode, 8) : (mode ?? otherwise);
}

class __FileKind {
  __kind = silt_status_field(1) >> 12;

  isFIFO(): boolean {
    return this.__kind === 1;
  }
  isCharacterDevice(): boolean {
    return this.__kind === 2;
  }
  isDirectory(): boolean {
    return this.__kind === 4;
  }
  isBlockDevice(): boolean {
    return this.__kind === 6;
  }
  isFile(): boolean {
    return this.__kind === 8;
  }
  isSymbolicLink(): boolean {
    return this.__kind === 10;
  }
  isSocket(): boolean {
    return this.__kind === 12;
  }
}

class __Stats extends __FileKind {
  dev = silt_status_field(0);
  mode = silt_status_field(1);
  nlink = silt_status_field(2);
  uid = silt_status_field(3);
  gid = silt_status_field(4);
  ino = silt_status_field(5);
  size = silt_status_field(6);
  atimeMs = silt_status_field(7);
  mtimeMs = silt_status_field(8);
  ctimeMs = silt_status_field(9);

  get atime(): Date {
    return new Date(Math.round(this.atimeMs));
  }
  get mtime(): Date {
    return new Date(Math.round(this.mtimeMs));
  }
  get ctime(): Date {
    return new Date(Math.round(this.ctimeMs));
  }
}

class __Dirent extends __FileKind {
  constructor(
    public name: string,
    public parentPath: string,
    public path: string,
  ) {
    super();
  }
}

function __status(path: string, given: unknown, followsLinks: boolean): __Stats | undefined {
  const options = __optionsOf(given, " bigint ");
  const result = silt_file_stat(__pathOf(path), followsLinks);
  if (
    result < 0 &&
    options.throwIfNoEntry === false &&
    ["ENOENT", "ENOTDIR"].includes(silt_file_error()[0])
  )
    return undefined;
  __checked(result, followsLinks ? "stat" : "lstat", path);
  return new __Stats();
}

function __namesIn(folder: string): string[] {
  const names = silt_folder_names(__pathOf(folder));
  __checked(names.length - 1, "scandir", folder);
  return names.filter((name: string) => name !== "." && name !== "..").sort();
}

function __isFolder(path: string): boolean {
  return silt_file_stat(path, false) === 0 && new __FileKind().isDirectory();
}

// Returns the first folder that it made.
function __makeFolders(path: string, mode: number): string | undefined {
  if (silt_file_stat(path, true) === 0 && new __FileKind().isDirectory()) return undefined;
  const parent = __module_path.dirname(path);
  const first = __module_fs.existsSync(parent) ? undefined : __makeFolders(parent, mode);
  __checked(silt_folder_make(path, mode), "mkdir", path);
  return first ?? path;
}

function __removeAll(path: string): void {
  if (!__isFolder(path)) return __module_fs.unlinkSync(path);
  for (const name of __namesIn(path)) __removeAll(`${path}/${name}`);
  __module_fs.rmdirSync(path);
}

class __module_fs {
  static get promises(): unknown {
    return __module_fs_promises;
  }
  static get constants(): object {
    return { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1 };
  }
  static openSync(path: string, flags = "r", mode?: unknown): number {
    if (typeof flags !== "string")
      silt_stop('RangeError: A file\'s flags must be a string such as "r"');
    if (!" r rs r+ rs+ w wx w+ wx+ a ax as a+ ax+ as+ ".includes(` ${flags} `))
      throw __coded(
        new TypeError(`The argument 'flags' is invalid. Received '${flags}'`),
        "ERR_INVALID_ARG_VALUE",
      );
    return __checked(silt_file_open(__pathOf(path), flags, __modeOf(mode, 0o666)), "open", path);
  }
  static closeSync(descriptor: number): void {
    __checked(silt_file_close(descriptor), "close");
  }
  static readSync(
    descriptor: number,
    bytes: Uint8Array,
    at: any = 0,
    size?: number,
    position?: number | null,
  ): number {
    const part =
      typeof at === "object" && at !== null ? at : { offset: at, length: size, position };
    const count = __partSize(bytes, part.offset ?? 0, part.length);
    return __checked(
      silt_file_read(descriptor, bytes, part.offset ?? 0, count, part.position ?? -1),
      "read",
    );
  }
  // For a text, the two arguments after it are its position and encoding.
  static writeSync(
    descriptor: number,
    data: any,
    at?: any,
    size?: any,
    position?: number | null,
  ): number {
    if (typeof data === "string") {
      const bytes = __bufferOf(__encoded(data, size));
      return __checked(silt_file_write(descriptor, bytes, 0, bytes.length, at ?? -1), "write");
    }
    const part =
      typeof at === "object" && at !== null ? at : { offset: at, length: size, position };
    const count = __partSize(data, part.offset ?? 0, part.length);
    return __checked(
      silt_file_write(descriptor, data, part.offset ?? 0, count, part.position ?? -1),
      "write",
    );
  }
  static readFileSync(file: string | number, given?: unknown): string | Buffer {
    const { encoding, flag } = __optionsOf(given, " signal ");
    const isUtf8 = typeof encoding === "string" && __isUtf8(encoding);
    const text = __withFile(file, flag ?? "r", undefined, (descriptor: int) => {
      const read = silt_file_text(descriptor, isUtf8);
      if (read === undefined) throw new __SystemError("read");
      return read;
    });
    if (typeof encoding !== "string") return __bufferOf(text);
    return isUtf8 ? text : __decoded(text, encoding);
  }
  static writeFileSync(file: string | number, data: unknown, options?: unknown): void {
    __writeFile(file, data, options, "w");
  }
  static appendFileSync(file: string | number, data: unknown, options?: unknown): void {
    __writeFile(file, data, options, "a");
  }
  static copyFileSync(from: string, to: string, mode = 0): void {
    __checked(silt_file_stat(__pathOf(from), true), "copyfile", from, to);
    const permissions = new __Stats().mode & 0o777;
    __writeFile(to, __module_fs.readFileSync(from), undefined, mode & 1 ? "wx" : "w");
    __module_fs.chmodSync(to, permissions);
  }
  static createReadStream(path: string, given?: unknown): __Input {
    const options = __optionsOf(given, " start end fd signal flags ");
    const input = new __Input(-1, __pathOf(path), options.highWaterMark ?? 65536);
    return typeof options.encoding === "string" ? input.setEncoding(options.encoding) : input;
  }
  static existsSync(path: unknown): boolean {
    return typeof path === "string" && !path.includes("\0") && silt_file_access(path, 0) === 0;
  }
  static accessSync(path: string, mode = 0): void {
    __checked(silt_file_access(__pathOf(path), mode), "access", path);
  }
  static statSync(path: string, options?: unknown): __Stats | undefined {
    return __status(path, options, true);
  }
  static lstatSync(path: string, options?: unknown): __Stats | undefined {
    return __status(path, options, false);
  }
  static fstatSync(descriptor: number): __Stats {
    __checked(silt_file_stat(+descriptor, true), "fstat");
    return new __Stats();
  }
  static readdirSync(path: string, given?: unknown): unknown[] {
    const options = __optionsOf(given, "");
    if (!__isUtf8(options.encoding ?? "utf8"))
      silt_stop("RangeError: The names of files are read only as utf8");
    const found = __namesIn(path);
    for (let i = 0; options.recursive && i < found.length; i++) {
      const inner = `${path}/${found[i]}`;
      for (const name of __isFolder(inner) ? __namesIn(inner) : [])
        found.push(`${found[i]}/${name}`);
    }
    if (!options.withFileTypes) return found;
    return found.map((inner: string) => {
      const folder = inner.includes("/")
        ? __module_path.join(path, __module_path.dirname(inner))
        : path;
      __checked(silt_file_stat(`${path}/${inner}`, false), "lstat", inner);
      return new __Dirent(__module_path.basename(inner), folder, folder);
    });
  }
  static mkdirSync(path: string, options?: any): string | undefined {
    const isObject = typeof options === "object" && options !== null;
    const mode = __modeOf(isObject ? options.mode : options, 0o777);
    if (isObject && options.recursive) return __makeFolders(__pathOf(path), mode);
    __checked(silt_folder_make(__pathOf(path), mode), "mkdir", path);
  }
  static mkdtempSync(prefix: string): string {
    const path = silt_temporary_folder(`${__pathOf(prefix)}XXXXXX`);
    if (path === undefined) throw new __SystemError("mkdtemp", `${prefix}XXXXXX`);
    return path;
  }
  static realpathSync(path: string): string {
    const real = silt_real_path(__pathOf(path));
    if (real === undefined) throw new __SystemError("realpath", path);
    return real;
  }
  static chmodSync(path: string, mode: unknown): void {
    __checked(silt_file_chmod(__pathOf(path), __modeOf(mode, 0)), "chmod", path);
  }
  static renameSync(from: string, to: string): void {
    __checked(silt_file_rename(__pathOf(from), __pathOf(to)), "rename", from, to);
  }
  static symlinkSync(target: string, path: string): void {
    __checked(silt_file_link(__pathOf(target), __pathOf(path)), "symlink", target, path);
  }
  static unlinkSync(path: string): void {
    __checked(silt_file_remove(__pathOf(path)), "unlink", path);
  }
  static rmdirSync(path: string, options?: unknown): void {
    __optionsOf(options, " recursive ");
    __checked(silt_folder_remove(__pathOf(path)), "rmdir", path);
  }
  static rmSync(path: string, options?: { force?: boolean; recursive?: boolean }): void {
    const status = __status(path, { throwIfNoEntry: !options?.force }, false);
    if (status === undefined) return;
    if (status.isDirectory() && !options?.recursive)
      throw __coded(
        new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`),
        "ERR_FS_EISDIR",
      );
    __removeAll(path);
  }
}

// The work is done at once, and its outcome is given in a later turn of the event loop.
function __later(work: Function): Promise {
  return new Promise((resolve: Function, reject: Function) => {
    try {
      const result = work();
      setImmediate(() => resolve(result));
    } catch (error) {
      setImmediate(() => reject(error));
    }
  });
}

class __module_fs_promises {
  static get constants(): object {
    return __module_fs.constants;
  }
  static readFile(path: any, options: any): Promise {
    return __later(() => __module_fs.readFileSync(path, options));
  }
  static writeFile(path: any, data: any, options: any): Promise {
    return __later(() => __module_fs.writeFileSync(path, data, options));
  }
  static appendFile(path: any, data: any, options: any): Promise {
    return __later(() => __module_fs.appendFileSync(path, data, options));
  }
  static copyFile(from: any, to: any, mode: any): Promise {
    return __later(() => __module_fs.copyFileSync(from, to, mode));
  }
  static access(path: any, mode: any): Promise {
    return __later(() => __module_fs.accessSync(path, mode));
  }
  static stat(path: any, options: any): Promise {
    return __later(() => __module_fs.statSync(path, options));
  }
  static lstat(path: any, options: any): Promise {
    return __later(() => __module_fs.lstatSync(path, options));
  }
  static readdir(path: any, options: any): Promise {
    return __later(() => __module_fs.readdirSync(path, options));
  }
  static mkdir(path: any, options: any): Promise {
    return __later(() => __module_fs.mkdirSync(path, options));
  }
  static mkdtemp(prefix: any): Promise {
    return __later(() => __module_fs.mkdtempSync(prefix));
  }
  static realpath(path: any): Promise {
    return __later(() => __module_fs.realpathSync(path));
  }
  static chmod(path: any, mode: any): Promise {
    return __later(() => __module_fs.chmodSync(path, mode));
  }
  static rename(from: any, to: any): Promise {
    return __later(() => __module_fs.renameSync(from, to));
  }
  static symlink(target: any, path: any): Promise {
    return __later(() => __module_fs.symlinkSync(target, path));
  }
  static unlink(path: any): Promise {
    return __later(() => __module_fs.unlinkSync(path));
  }
  static rmdir(path: any, options: any): Promise {
    return __later(() => __module_fs.rmdirSync(path, options));
  }
  static rm(path: any, options: any): Promise {
    return __later(() => __module_fs.rmSync(path, options));
  }
}
