// More of Node's fs and path modules.

declare function silt_file_read(
  descriptor: int,
  data: bytes,
  at: int,
  size: int,
  position: int,
): int;
declare function silt_file_write(
  descriptor: int,
  data: bytes,
  at: int,
  size: int,
  position: int,
): int;
declare function silt_open_with_bits(path: string, flags: int, mode: int): int;
declare function silt_link_target(path: string): string | undefined;
declare function silt_hard_link(target: string, path: string): int;
declare function silt_file_resize(descriptor: int, size: int): int;
declare function silt_file_settle(descriptor: int): int;
declare function silt_file_touch(path: string, accessed: number, changed: number): int;

function __pathOf(given: any): string {
  const path = silt_is_view(given)
    ? silt_decode(given, 0, __byteLength(given), true)
    : "__query" in given
      ? given.__toPath()
      : given;
  if (typeof path !== "string")
    throw __typeError("path", "of type string or an instance of Buffer or URL", path);
  if (path.includes("\0"))
    throw __coded(
      new TypeError("The argument 'path' must be a string without null bytes"),
      "ERR_INVALID_ARG_VALUE",
    );
  return path;
}

function __typeError(name: string, wanted: string, value: unknown): TypeError {
  "use rare";
  const kind = silt_is_object(value)
    ? `an instance of ${__constructorName(value)}`
    : `type ${typeof value} (${__inspect(value, 0)})`;
  const received = value === undefined || value === null ? `${value}` : kind;
  return __coded(
    new TypeError(`The "${name}" argument must be ${wanted}. Received ${received}`),
    "ERR_INVALID_ARG_TYPE",
  );
}

function __checked(result: int, call: string, path?: unknown, dest?: unknown): int {
  if (result < 0)
    throw new __SystemError(
      call,
      path === undefined ? path : __pathOf(path),
      dest === undefined ? dest : __pathOf(dest),
    );
  return result;
}

// The form of a function that takes a callback last. The work is done at once, and its outcome is given later.
function __withCallback(work: Function, passesData = false): Function {
  return (...values: unknown[]) => {
    const done = values.pop();
    if (typeof done !== "function") throw __typeError("cb", "of type function", done);
    let outcome;
    try {
      const result = work(...values);
      outcome =
        result === undefined ? [null] : passesData ? [null, result, values[1]] : [null, result];
    } catch (error) {
      if (error instanceof TypeError) throw error;
      outcome = [error];
    }
    setImmediate(() => done(...outcome));
  };
}

function __withPromise(work: Function): Function {
  return (...values: unknown[]) => __later(() => work(...values));
}

function __copyAll(from: string, to: string, options: any): void {
  if (options.filter !== undefined && !options.filter(from, to)) return;
  const status = __status(from, undefined, !!options.dereference);
  __makeFolders(status.isDirectory() && options.recursive ? to : __module_path.dirname(to), 0o777);
  if (status.isDirectory()) {
    if (!options.recursive)
      throw __coded(
        new Error(
          `Path is a directory: cp returned EISDIR (${from} is a directory (not copied)) ${from}`,
        ),
        "ERR_FS_EISDIR",
      );
    for (const name of __namesIn(from))
      __copyAll(__module_path.join(from, name), __module_path.join(to, name), options);
  } else if (status.isSymbolicLink()) {
    __module_fs.symlinkSync(
      __module_path.resolve(__module_path.dirname(from), silt_link_target(from)),
      to,
    );
  } else if (options.force !== false || options.errorOnExist || !__module_fs.existsSync(to)) {
    __module_fs.copyFileSync(from, to, options.force === false ? 1 : 0);
  }
}

// With bigints for numbers, if the options ask for them.
function __widened(status: any, options: any): __Stats | undefined {
  if (!options?.bigint || status === undefined) return status;
  for (const time of ["atime", "mtime", "ctime"]) {
    silt_create_property(status, time, new Date(Math.floor(status[`${time}Ms`])));
    status[`${time}Ns`] = Math.round(status[`${time}Ms`] * 1e3) * 1e3;
  }
  for (const key of silt_object_keys(status))
    if (typeof status[key] === "number") status[key] = BigInt(Math.floor(status[key]));
  return status;
}

class __general___Stats {
  get birthtimeMs(): number {
    return this.ctimeMs;
  }
  get birthtime(): Date {
    return this.ctime;
  }
}

class __general___module_fs {
  static get constants(): object {
    const flags = {
      O_RDONLY: 0,
      O_WRONLY: 1,
      O_RDWR: 2,
      O_CREAT: 0o100,
      O_EXCL: 0o200,
      O_TRUNC: 0o1000,
      O_APPEND: 0o2000,
    };
    const kinds = {
      S_IFMT: 0o170000,
      S_IFREG: 0o100000,
      S_IFDIR: 0o40000,
      S_IFLNK: 0o120000,
      S_IRUSR: 0o400,
      S_IWUSR: 0o200,
      S_IXUSR: 0o100,
    };
    return { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1, ...kinds, ...flags };
  }
  static get Stats(): unknown {
    return __Stats;
  }
  static get Dirent(): unknown {
    return __Dirent;
  }
  static get ReadStream(): unknown {
    return __Input;
  }
  static get WriteStream(): unknown {
    return __WriteStream;
  }
  static get realpathSync(): Function {
    const resolve = (path: unknown) => __module_fs.__shared_realpathSync(__pathOf(path));
    return (resolve.native = resolve);
  }
  static openSync(path: unknown, flags?: string | number | null, mode?: unknown): number {
    if (typeof flags !== "number") return __module_fs.__shared_openSync(path, flags ?? "r", mode);
    return __checked(
      silt_open_with_bits(__pathOf(path), flags, __modeOf(mode, 0o666)),
      "open",
      path,
    );
  }
  static statSync(path: unknown, options?: any): __Stats | undefined {
    return __widened(__status(path, { throwIfNoEntry: options?.throwIfNoEntry }, true), options);
  }
  static lstatSync(path: unknown, options?: any): __Stats | undefined {
    return __widened(__status(path, { throwIfNoEntry: options?.throwIfNoEntry }, false), options);
  }
  static existsSync(path: unknown): boolean {
    return __module_fs.__shared_existsSync("__query" in path ? __pathOf(path) : path);
  }
  static readdirSync(path: unknown, options?: unknown): unknown[] {
    return __module_fs.__shared_readdirSync(__pathOf(path), options);
  }
  static readlinkSync(path: unknown): string {
    const target = silt_link_target(__pathOf(path));
    __checked(target === undefined ? -1 : 0, "readlink", path);
    return target;
  }
  static linkSync(target: unknown, path: unknown): void {
    __checked(silt_hard_link(__pathOf(target), __pathOf(path)), "link", target, path);
  }
  static ftruncateSync(descriptor: number, size = 0): void {
    __checked(silt_file_resize(descriptor, size), "ftruncate");
  }
  static truncateSync(path: unknown, size = 0): void {
    __withFile(path, "r+", undefined, (descriptor: number) =>
      __module_fs.ftruncateSync(descriptor, size),
    );
  }
  static fsyncSync(descriptor: number): void {
    __checked(silt_file_settle(descriptor), "fsync");
  }
  static utimesSync(path: unknown, accessed: any, changed: any): void {
    const seconds = (time: any) => ("__time" in time ? time.__time / 1000 : +time);
    __checked(silt_file_touch(__pathOf(path), seconds(accessed), seconds(changed)), "utime", path);
  }
  static cpSync(from: unknown, to: unknown, options = {}): void {
    __copyAll(__pathOf(from), __pathOf(to), options);
  }
  static createReadStream(path: unknown, given?: unknown): __Input {
    const options = __optionsOf(given, "");
    return new __Input(options.fd ?? undefined, options, path);
  }
  static createWriteStream(path: unknown, given?: unknown): __WriteStream {
    const options = __optionsOf(given, " start ");
    return new __WriteStream(options.fd ?? undefined, options, path);
  }
  static exists(path: unknown, done: Function): void {
    setImmediate(done, __module_fs.existsSync(path));
  }
  static get read(): Function {
    return __withCallback(__module_fs.readSync, true);
  }
  static get write(): Function {
    return __withCallback(__module_fs.writeSync, true);
  }
  static get realpath(): Function {
    const resolve = __withCallback(__module_fs.realpathSync);
    return (resolve.native = resolve);
  }
  static get open(): Function {
    return __withCallback(__module_fs.openSync);
  }
  static get close(): Function {
    return __withCallback(__module_fs.closeSync);
  }
  static get readFile(): Function {
    return __withCallback(__module_fs.readFileSync);
  }
  static get writeFile(): Function {
    return __withCallback(__module_fs.writeFileSync);
  }
  static get appendFile(): Function {
    return __withCallback(__module_fs.appendFileSync);
  }
  static get copyFile(): Function {
    return __withCallback(__module_fs.copyFileSync);
  }
  static get cp(): Function {
    return __withCallback(__module_fs.cpSync);
  }
  static get access(): Function {
    return __withCallback(__module_fs.accessSync);
  }
  static get stat(): Function {
    return __withCallback(__module_fs.statSync);
  }
  static get lstat(): Function {
    return __withCallback(__module_fs.lstatSync);
  }
  static get fstat(): Function {
    return __withCallback(__module_fs.fstatSync);
  }
  static get readdir(): Function {
    return __withCallback(__module_fs.readdirSync);
  }
  static get readlink(): Function {
    return __withCallback(__module_fs.readlinkSync);
  }
  static get mkdir(): Function {
    return __withCallback(__module_fs.mkdirSync);
  }
  static get mkdtemp(): Function {
    return __withCallback(__module_fs.mkdtempSync);
  }
  static get chmod(): Function {
    return __withCallback(__module_fs.chmodSync);
  }
  static get rename(): Function {
    return __withCallback(__module_fs.renameSync);
  }
  static get link(): Function {
    return __withCallback(__module_fs.linkSync);
  }
  static get symlink(): Function {
    return __withCallback(__module_fs.symlinkSync);
  }
  static get unlink(): Function {
    return __withCallback(__module_fs.unlinkSync);
  }
  static get rmdir(): Function {
    return __withCallback(__module_fs.rmdirSync);
  }
  static get rm(): Function {
    return __withCallback(__module_fs.rmSync);
  }
  static get truncate(): Function {
    return __withCallback(__module_fs.truncateSync);
  }
  static get ftruncate(): Function {
    return __withCallback(__module_fs.ftruncateSync);
  }
  static get fsync(): Function {
    return __withCallback(__module_fs.fsyncSync);
  }
  static get utimes(): Function {
    return __withCallback(__module_fs.utimesSync);
  }
}

class __module_constants {
  static __ready = Object.assign(
    __module_constants,
    __module_fs.constants,
    __module_os.constants.signals,
  );
}

class __FileHandle {
  constructor(public fd: number) {}
  close(): Promise {
    const descriptor = this.fd;
    this.fd = -1;
    return __later(() => void (descriptor >= 0 && __module_fs.closeSync(descriptor)));
  }
  [Symbol.asyncDispose](): Promise {
    return this.close();
  }
  read(buffer: any, ...values: unknown[]): Promise {
    const room = silt_is_view(buffer) ? buffer : (buffer?.buffer ?? Buffer.alloc(16384));
    return __later(() => ({
      __proto__: null,
      bytesRead: __module_fs.readSync(this.fd, room, ...(room === buffer ? values : [buffer])),
      buffer: room,
    }));
  }
  write(buffer: unknown, ...values: unknown[]): Promise {
    return __later(() => ({
      __proto__: null,
      bytesWritten: __module_fs.writeSync(this.fd, buffer, ...values),
      buffer,
    }));
  }
  readFile(options?: unknown): Promise {
    return __later(() => __module_fs.readFileSync(this.fd, options));
  }
  writeFile(data: unknown, options?: unknown): Promise {
    return __later(() => __module_fs.writeFileSync(this.fd, data, options));
  }
  appendFile(data: unknown, options?: unknown): Promise {
    return this.writeFile(data, options);
  }
  stat(): Promise {
    return __later(() => __module_fs.fstatSync(this.fd));
  }
  truncate(size?: number): Promise {
    return __later(() => __module_fs.ftruncateSync(this.fd, size));
  }
  sync(): Promise {
    return __later(() => __module_fs.fsyncSync(this.fd));
  }
  createReadStream(options?: object): __Input {
    return new __Input(this.fd, { ...options, autoClose: false }).on(
      "close",
      () => options?.autoClose === false || this.close(),
    );
  }
  createWriteStream(options?: object): __WriteStream {
    return new __WriteStream(this.fd, { ...options, autoClose: false }).on(
      "close",
      () => options?.autoClose === false || this.close(),
    );
  }
  readLines(options?: object): __Interface {
    return new __Interface({ input: this.createReadStream(options) });
  }
}

class __general___module_fs_promises {
  static open(...values: unknown[]): Promise {
    return __later(() => new __FileHandle(__module_fs.openSync(...values)));
  }
  static async opendir(path: unknown): Promise {
    const entries = await __module_fs_promises.readdir(path, { withFileTypes: true });
    const iterator = new __AwaitingIterator(entries.values());
    return {
      path,
      read: async () => (await iterator.next()).value ?? null,
      close: async () => {},
      [Symbol.asyncIterator]: () => iterator,
    };
  }
  static get cp(): Function {
    return __withPromise(__module_fs.cpSync);
  }
  static get readlink(): Function {
    return __withPromise(__module_fs.readlinkSync);
  }
  static get link(): Function {
    return __withPromise(__module_fs.linkSync);
  }
  static get truncate(): Function {
    return __withPromise(__module_fs.truncateSync);
  }
  static get utimes(): Function {
    return __withPromise(__module_fs.utimesSync);
  }
}

function __checkedPaths(parts: unknown[]): string[] {
  for (const part of parts)
    if (typeof part !== "string") throw __typeError("path", "of type string", part);
  return parts;
}

class __general___module_path {
  static get delimiter(): string {
    return ":";
  }
  static get win32(): unknown {
    return __lacking("Error: path.win32 is not supported by silt's library");
  }
  static join(...parts: string[]): string {
    return __module_path.__shared_join(...__checkedPaths(parts));
  }
  static resolve(...parts: string[]): string {
    return __module_path.__shared_resolve(...__checkedPaths(parts));
  }
  static toNamespacedPath(path: string): string {
    return path;
  }
  static format({ root = "", dir, base, name = "", ext = "" }: any): string {
    const last = base || name + (ext === "" || ext.startsWith(".") ? ext : `.${ext}`);
    return !dir || dir === root ? root + last : `${dir}/${last}`;
  }
}

class __module_path_posix extends __module_path {}
