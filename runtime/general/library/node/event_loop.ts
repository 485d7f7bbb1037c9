// The queues of jobs, and the loop that waits for timers, descriptors and signals. The prelude has the timers.

declare function silt_poll(wanted: unknown, milliseconds: number): void;

const __jobs: unknown[] = []; // in pairs: a reaction and its promise, or undefined and a function
const __rejections: Promise[] = [];
let __watches: __Watch[] = [];
let __processEvents: __module_events | undefined;

// It acts once, when its descriptor is ready.
type __Watch = { wanted: number; action: Function | undefined; keepsAlive: boolean };

function __watch(descriptor: int, writes: boolean, action: Function): __Watch {
  const watch = { wanted: 2 * descriptor + +writes, action, keepsAlive: true };
  __push(__watches, watch);
  return watch;
}

function __queueJob(reaction: object | undefined, subject: unknown): void {
  silt_array_push(__jobs, reaction);
  silt_array_push(__jobs, subject);
}

function queueMicrotask(job: Function): void {
  __queueJob(undefined, __callable(job));
}

function __soon(action: Function): void {
  __push(__ticks, action);
}

function __runMicrotasks(): void {
  while (__jobs.length > 0) {
    const reaction = silt_take_first(__jobs);
    const subject = silt_take_first(__jobs);
    if (reaction === undefined) subject();
    else reaction.__react(subject);
  }
}

function __runJobs(): void {
  do {
    while (__ticks.length > 0) silt_take_first(__ticks)();
    __runMicrotasks();
    while (__ticks.length === 0 && __rejections.length > 0) {
      const promise = silt_take_first(__rejections);
      if (!promise.__isHandled && !__announce("unhandledRejection", promise.__value, promise))
        throw promise.__value;
    }
  } while (__ticks.length > 0 || __jobs.length > 0);
}

// Whether the program listens for this event of the process.
function __announce(name: string, ...values: unknown[]): boolean {
  return __processEvents !== undefined && __processEvents.emit(name, ...values);
}

function __isBusy(): boolean {
  if (__liveTimers > 0) return true;
  for (const watch of __watches) if (watch.keepsAlive && watch.action !== undefined) return true;
  return false;
}

function __runWatches(milliseconds: number): void {
  const watches = [];
  const ready = [];
  for (const watch of __watches) {
    if (watch.action === undefined) continue;
    __push(watches, watch);
    __push(ready, watch.wanted);
  }
  __watches = watches;
  if (ready.length > 0 || milliseconds > 0) silt_poll(ready, milliseconds);
  for (let i = 0; i < ready.length; i++) {
    const action = watches[i].action;
    if (ready[i] < 0 || action === undefined) continue;
    watches[i].action = undefined;
    action();
    __runJobs();
  }
}

function __runEventLoop(): void {
  "use rare";
  while (__isBusy() || (__announce("beforeExit", silt_exit_code()) && (__runJobs(), __isBusy()))) {
    const now = silt_performance_now();
    while (__timeouts.length > 0 && __timeouts[0].__due <= now) __timeouts[0].__fire();
    const untilTimer =
      __timeouts.length > 0 ? Math.max(0, __timeouts[0].__due - silt_performance_now()) : -1;
    __runWatches(__immediates.length > 0 || !__isBusy() ? 0 : untilTimer);
    for (let count = __immediates.length; count > 0; count--)
      silt_take_first(__immediates).__fire();
  }
}

let __isExiting = false;

function __exit(): never {
  const isFirst = !__isExiting;
  __isExiting = true;
  if (isFirst) __announce("exit", silt_exit_code());
  silt_exit(silt_exit_code());
}

function __reportUncaught(error: unknown): void {
  "use rare";
  if (__announce("uncaughtException", error, "uncaughtException")) return;
  const place = "__isError" in error ? "" : `\n    at ${silt_site_text()}`;
  silt_write(2, `Uncaught ${__inspect(error, 2)}${place}\n`);
  silt_set_exit_code(1);
  __exit();
}

// `entry` gives a promise if it waits. An ES module is itself a job, so its promises come before its ticks.
function __main(entry: Function): void {
  const unsettled = 13;
  let outcome;
  for (let isFirst = true; ; isFirst = false) {
    try {
      if (isFirst) outcome = entry();
      if (isFirst && __mainModule === undefined) __runMicrotasks();
      __runJobs();
      __runEventLoop();
      if ("__state" in outcome && outcome.__state === 0 && !__hasExitCode)
        silt_set_exit_code(unsettled);
      __exit();
    } catch (error) {
      __reportUncaught(error);
    }
  }
}

class __general___module_timers {
  static get clearImmediate(): Function {
    return clearImmediate;
  }
  static get promises(): unknown {
    return __module_timers_promises;
  }
}

class __general___module_timers_promises {
  static setTimeout(delay?: number, value?: unknown, options?: any): Promise {
    return new Promise((resolve: Function, reject: Function) => {
      const timer = setTimeout(() => resolve(value), delay);
      if (options?.ref === false) timer.unref();
      __onAbort(options?.signal, (error: Error) => {
        timer.close();
        reject(error);
      });
    });
  }
  static async *setInterval(
    delay?: number,
    value?: unknown,
    options?: unknown,
  ): AsyncIterable<unknown> {
    for (;;) yield __module_timers_promises.setTimeout(delay, value, options);
  }
}

class __general_performance {
  static get timeOrigin(): number {
    return silt_date_now() - silt_performance_now();
  }
}
