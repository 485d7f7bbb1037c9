// The queues of jobs and the timers. Flow analysis sees which stay empty, so a program has no code for those.

declare function silt_sleep(milliseconds: number): void;

const __jobs: Function[] = [];
const __ticks: Function[] = [];
const __rejections: Promise[] = []; // each throws, unless it has been handled since
let __rejectionRoom = 64;
const __timeouts: __Timeout[] = []; // a binary heap, the next first
const __immediates: __Timeout[] = [];
let __timerCount = 0;
let __liveTimers = 0; // those that keep the program running

function queueMicrotask(job: Function): void {
  __push(__jobs, job);
}

function __drain(queue: Function[]): void {
  while (queue.length > 0) {
    const job = __element(queue, 0);
    __shortened(queue);
    silt_array_drop_first(queue);
    job();
    if (__rejections.length > __rejectionRoom) __forgetHandledRejections();
  }
}

// The jobs may not run out for a long time.
function __forgetHandledRejections(): void {
  let kept = 0;
  for (const promise of __rejections)
    if (!promise.__isHandled) __store(__rejections, kept++, promise);
  while (__rejections.length > kept) silt_array_drop_last(__rejections);
  __shortened(__rejections);
  __rejectionRoom = 2 * kept + 64;
}

function __runJobs(): void {
  do {
    __drain(__ticks);
    __drain(__jobs);
  } while (__ticks.length > 0);
  __forgetHandledRejections();
  if (__rejections.length > 0) throw __element(__rejections, 0).__reason;
}

class __Timeout {
  __action: Function | undefined; // none once it has run or is cleared
  __callback: Function;
  __delay: number;
  __repeats: boolean;
  __due = 0;
  __serial = 0;
  __place = -1; // in the heap
  __keepsAlive = true;

  constructor(callback: Function, values: unknown[], delay: number, repeats: boolean) {
    if (typeof callback !== "function")
      throw __coded(
        new TypeError('The "callback" argument must be of type function'),
        "ERR_INVALID_ARG_TYPE",
      );
    this.__callback = () => callback(...values);
    this.__delay = delay >= 1 && delay <= 2147483647 ? Math.trunc(delay) : 1;
    this.__repeats = repeats;
    this.__change(this.__callback, true);
  }
  __change(action: Function | undefined, keepsAlive: boolean): this {
    if (this.__action !== undefined && this.__keepsAlive) __liveTimers--;
    this.__action = action;
    this.__keepsAlive = keepsAlive;
    if (action !== undefined && keepsAlive) __liveTimers++;
    return this;
  }
  ref(): this {
    return this.__change(this.__action, true);
  }
  unref(): this {
    return this.__change(this.__action, false);
  }
  hasRef(): boolean {
    return this.__keepsAlive;
  }
  close(): this {
    if (this.__place >= 0) __removeTimeout(this.__place);
    return this.__change(undefined, this.__keepsAlive);
  }
  refresh(): this {
    this.close().__change(this.__callback, this.__keepsAlive);
    this.__due = Math.floor(performance.now()) + this.__delay;
    this.__serial = __timerCount++;
    __placeTimeout(this, __timeouts.push(this) - 1);
    return this;
  }
  __precedes(other: __Timeout): boolean {
    return (
      this.__due < other.__due || (this.__due === other.__due && this.__serial < other.__serial)
    );
  }
  __fire(): void {
    const action = this.__action;
    if (action === undefined) return;
    if (this.__repeats) this.refresh();
    else this.close();
    action();
    __runJobs();
  }
}

// Moves a timer up or down from `start` to its place in the heap.
function __placeTimeout(timer: __Timeout, start: number): void {
  const heap = __timeouts;
  for (let at = start; ;) {
    const left = 2 * at + 1;
    const child = left + 1 < heap.length && heap[left + 1].__precedes(heap[left]) ? left + 1 : left;
    const rises = at > 0 && timer.__precedes(heap[(at - 1) >> 1]);
    const sinks = !rises && child < heap.length && heap[child].__precedes(timer);
    const next = rises ? (at - 1) >> 1 : child;
    heap[at] = rises || sinks ? heap[next] : timer;
    heap[at].__place = at;
    if (!rises && !sinks) return;
    at = next;
  }
}

function __removeTimeout(place: number): void {
  __timeouts[place].__place = -1;
  const last = __timeouts.pop();
  if (place < __timeouts.length) __placeTimeout(last, place);
}

function setTimeout(callback: Function, delay?: number, ...values: unknown[]): __Timeout {
  return new __Timeout(callback, values, +delay, false).refresh();
}

function setInterval(callback: Function, delay?: number, ...values: unknown[]): __Timeout {
  return new __Timeout(callback, values, +delay, true).refresh();
}

function setImmediate(callback: Function, ...values: unknown[]): __Timeout {
  const timer = new __Timeout(callback, values, 0, false);
  __immediates.push(timer);
  return timer;
}

function clearTimeout(timer: unknown): void {
  if (timer instanceof __Timeout) timer.close();
}

function clearInterval(timer: unknown): void {
  clearTimeout(timer);
}

function clearImmediate(timer: unknown): void {
  clearTimeout(timer);
}

// The main module is itself a job, so its promises come before its ticks.
function __runEventLoop(): void {
  __drain(__jobs);
  __runJobs();
  while (__liveTimers) {
    const now = performance.now();
    while (__timeouts.length > 0 && __timeouts[0].__due <= now) __timeouts[0].__fire();
    for (const timer of __immediates.splice(0)) timer.__fire();
    const isIdle = __liveTimers > 0 && __timeouts.length > 0 && __immediates.length === 0;
    if (isIdle) silt_sleep(Math.max(0, __timeouts[0].__due - performance.now()));
  }
}

// For a program with `await` at its top level.
function __runEventLoopFor(main: Promise): void {
  const unsettled = 13;
  main.__subscribe(() => main.__outcome());
  __runEventLoop();
  if (!main.__isSettled) process.exitCode ??= unsettled;
}

class __module_timers {
  static get setTimeout(): Function {
    return setTimeout;
  }
  static get setInterval(): Function {
    return setInterval;
  }
  static get setImmediate(): Function {
    return setImmediate;
  }
  static get clearTimeout(): Function {
    return clearTimeout;
  }
  static get clearInterval(): Function {
    return clearInterval;
  }
}

class __module_timers_promises {
  static setTimeout(delay?: number, value?: unknown, options?: unknown): Promise {
    __optionsOf(options, " signal ");
    return new Promise((resolve: Function) => {
      const timer = setTimeout(() => resolve(value), delay);
      if (options?.ref === false) timer.unref();
    });
  }
  static setImmediate(value?: unknown): Promise {
    return new Promise((resolve: Function) => setImmediate(() => resolve(value)));
  }
}
