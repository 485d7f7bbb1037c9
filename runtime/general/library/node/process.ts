// The process, and Node's os, tty and module modules.

declare function silt_open_pipe(own: int): number[];
declare function silt_route_signal(signal: int, descriptor: int): void;
declare function silt_send_signal(process: int, signal: int): int;
declare function silt_system_names(): string[];
declare function silt_system_fact(which: int): number;
declare function silt_swap_file_mask(mask: int): int;

const enum __Fact {
  Processors,
  Memory,
  FreeMemory,
  User,
  Group,
  Parent,
  PeakMemory,
  UserTime,
  SystemTime,
}

// By Linux's numbers.
const __signalNames =
  " HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
    .split(" ")
    .map((name: string) => `SIG${name}`);
const __signalPipe = silt_open_pipe(1);
let __signalWatch: __Watch | undefined;
let __onChildSignal: Function | undefined;

function __signalNumber(signal: unknown): number {
  const number = typeof signal === "number" ? signal : __signalNames.indexOf(signal);
  if (number < 0) throw __coded(new TypeError(`Unknown signal: ${signal}`), "ERR_UNKNOWN_SIGNAL");
  return number;
}

function __watchSignals(keepsAlive: boolean): void {
  __signalWatch = __watch(__signalPipe[0], false, () => {
    const numbers = __typed(__Layout.Buffer, 64);
    const count = silt_file_read(__signalPipe[0], numbers, 0, numbers.length, -1);
    __watchSignals(__signalWatch.keepsAlive);
    for (let i = 0; i < count; i++)
      __announce(__signalNames[numbers[i]], __signalNames[numbers[i]], numbers[i]);
    __onChildSignal?.();
  });
  __signalWatch.keepsAlive = keepsAlive;
}

function __catchSignal(number: number): void {
  if (__signalWatch === undefined) __watchSignals(false);
  silt_route_signal(number, __signalPipe[1]);
}

// The listeners of the process are on an emitter that only a program which adds one has.
function __withProcessEvents(method: string, name: unknown, listener: unknown): unknown {
  "use rare";
  (__processEvents ??= new __module_events())[method](name, listener);
  const number = __signalNames.indexOf(name);
  if (number > 0 && __processEvents.listenerCount(name) > 0) __catchSignal(number);
  else if (number > 0 && name !== "SIGCHLD") silt_route_signal(number, -1);
  return process;
}

function __environmentObject(): object {
  "use rare";
  const variables = {};
  for (const entry of silt_environment()) {
    const equals = entry.indexOf("=");
    if (equals > 0) variables[entry.slice(0, equals)] = entry.slice(equals + 1);
  }
  const set = (_: object, name: string, value: unknown) => {
    silt_set_variable(name, (variables[name] = `${value}`));
    return true;
  };
  return new Proxy(variables, { set });
}

function __preciseTime(since: [number, number] = [0, 0]): [number, number] {
  return process.__shared_hrtime(since);
}

class __general_process {
  static readonly [Symbol.toStringTag] = "process";

  static get argv(): string[] {
    const words = silt_arguments();
    return [words[0], __entryPath ?? words[0], ...words.slice(1)];
  }
  static get argv0(): string {
    return silt_arguments()[0];
  }
  static get execPath(): string {
    return silt_real_path("/proc/self/exe");
  }
  static get title(): string {
    return "node";
  }
  static get env(): object {
    return __environmentObject();
  }
  static get stdin(): __Input {
    return new __Input(0, {});
  }
  static get stdout(): __Output {
    return new __Output(1);
  }
  static get stderr(): __Output {
    return new __Output(2);
  }
  // That of the Node whose behaviour the library follows.
  static get version(): string {
    return "v20.20.0";
  }
  static get versions(): object {
    return { node: process.version.slice(1) };
  }
  static get release(): object {
    return { name: "node" };
  }
  static get features(): object {
    return {};
  }
  static get arch(): string {
    const machine = silt_system_names()[4];
    return machine === "x86_64" ? "x64" : machine === "aarch64" ? "arm64" : machine;
  }
  static get ppid(): number {
    return silt_system_fact(__Fact.Parent);
  }
  static get hrtime(): Function {
    return Object.assign(__preciseTime, {
      bigint: () => BigInt(Math.round(silt_performance_now() * 1e6)),
    });
  }
  static getuid(): number {
    return silt_system_fact(__Fact.User);
  }
  static getgid(): number {
    return silt_system_fact(__Fact.Group);
  }
  static umask(mask?: number): number {
    const old = silt_swap_file_mask(0);
    silt_swap_file_mask(mask ?? old);
    return old;
  }
  static memoryUsage(): object {
    const peak = silt_system_fact(__Fact.PeakMemory);
    return { rss: peak, heapTotal: peak, heapUsed: peak, external: 0, arrayBuffers: 0 };
  }
  static cpuUsage(since = { user: 0, system: 0 }): object {
    return {
      user: silt_system_fact(__Fact.UserTime) - since.user,
      system: silt_system_fact(__Fact.SystemTime) - since.system,
    };
  }
  static exit(code?: number): never {
    if (code !== undefined) process.exitCode = code;
    __exit();
  }
  static kill(id: number, signal: unknown = "SIGTERM"): true {
    __checked(silt_send_signal(id, __signalNumber(signal)), "kill");
    return true;
  }
  static emitWarning(warning: any, type: any = "Warning"): void {
    const text =
      typeof warning === "string"
        ? `${type?.type ?? (typeof type === "string" ? type : "Warning")}: ${warning}`
        : `${warning}`;
    __soon(() => silt_write(2, `(node:${silt_process_id()}) ${text}\n`));
  }
  static emit(name: unknown, ...values: unknown[]): boolean {
    return __announce(name, ...values);
  }
  static listeners(name: unknown): Function[] {
    return __processEvents?.listeners(name) ?? [];
  }
  static listenerCount(name: unknown): number {
    return process.listeners(name).length;
  }
  static setMaxListeners(): unknown {
    return process;
  }
  static on(name: unknown, listener: Function): unknown {
    return __withProcessEvents("on", name, listener);
  }
  static addListener(name: unknown, listener: Function): unknown {
    return __withProcessEvents("addListener", name, listener);
  }
  static once(name: unknown, listener: Function): unknown {
    return __withProcessEvents("once", name, listener);
  }
  static prependListener(name: unknown, listener: Function): unknown {
    return __withProcessEvents("prependListener", name, listener);
  }
  static prependOnceListener(name: unknown, listener: Function): unknown {
    return __withProcessEvents("prependOnceListener", name, listener);
  }
  static off(name: unknown, listener: Function): unknown {
    return __withProcessEvents("off", name, listener);
  }
  static removeListener(name: unknown, listener: Function): unknown {
    return __withProcessEvents("removeListener", name, listener);
  }
  static removeAllListeners(name: unknown, listener: Function): unknown {
    return __withProcessEvents("removeAllListeners", name, listener);
  }
}

class __general___module_os {
  static get devNull(): string {
    return "/dev/null";
  }
  static get constants(): object {
    return {
      signals: Object.fromEntries(
        __signalNames.map((name: string, number: int) => [name, number]).slice(1),
      ),
    };
  }
  static type(): string {
    return silt_system_names()[0];
  }
  static hostname(): string {
    return silt_system_names()[1];
  }
  static release(): string {
    return silt_system_names()[2];
  }
  static version(): string {
    return silt_system_names()[3];
  }
  static machine(): string {
    return silt_system_names()[4];
  }
  static arch(): string {
    return process.arch;
  }
  static endianness(): string {
    return "LE";
  }
  static totalmem(): number {
    return silt_system_fact(__Fact.Memory);
  }
  static freemem(): number {
    return silt_system_fact(__Fact.FreeMemory);
  }
  static availableParallelism(): number {
    return silt_system_fact(__Fact.Processors);
  }
  static cpus(): object[] {
    return Array.from({ length: silt_system_fact(__Fact.Processors) }, () => ({
      model: "unknown",
      speed: 0,
      times: {},
    }));
  }
  static userInfo(): object {
    const uid = silt_system_fact(__Fact.User);
    const rows = __module_fs
      .readFileSync("/etc/passwd", "utf8")
      .split("\n")
      .map((line: string) => line.split(":"));
    const row = rows.find((fields: string[]) => +fields[2] === uid) ?? [];
    return {
      uid,
      gid: silt_system_fact(__Fact.Group),
      username: row[0],
      homedir: row[5],
      shell: row[6],
    };
  }
}

class __general___module_tty {
  static get ReadStream(): unknown {
    return __Input;
  }
  static get WriteStream(): unknown {
    return __Output;
  }
}

class __module_module {
  static createRequire(): Function {
    return __requireFunction();
  }
}
