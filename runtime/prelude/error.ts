// The runtime knows the order of Error's first two fields, and the kinds in __makeError.

class Error {
  message: string;
  __hasCause = false;
  __stack: unknown;
  readonly name = "Error";

  constructor(message?: unknown, options?: { cause?: unknown }) {
    this.message = message === undefined ? "" : String(message);
    if (typeof options !== "object" || options === null || !("cause" in options)) return;
    this.__hasCause = true;
    this.cause = options.cause;
  }
  static __call(message?: unknown, options?: object): Error {
    return new this(message, options);
  }
  // There is no stack to capture.
  static captureStackTrace(): void {}
  static get stackTraceLimit(): number {
    return 10;
  }
  static set stackTraceLimit(limit: number) {}

  get stack(): unknown {
    return this.__stack ?? `${this.toString()}\n    at <anonymous>`;
  }
  set stack(text: unknown) {
    this.__stack = text;
  }
  toString(): string {
    if (this.name === "") return `${this.message}`;
    return this.message === "" ? `${this.name}` : `${this.name}: ${this.message}`;
  }
}

class TypeError extends Error {
  readonly name = "TypeError";
}

class RangeError extends Error {
  readonly name = "RangeError";
}

class SyntaxError extends Error {
  readonly name = "SyntaxError";
}

class ReferenceError extends Error {
  readonly name = "ReferenceError";
}

class EvalError extends Error {
  readonly name = "EvalError";
}

class URIError extends Error {
  readonly name = "URIError";
}

class AggregateError extends Error {
  __errors: unknown[];
  readonly name = "AggregateError";

  constructor(errors: Iterable<unknown>, message?: unknown, options?: object) {
    super(message, options);
    this.__errors = [...errors];
  }
  static __call(errors: Iterable<unknown>, message?: unknown, options?: object): Error {
    return new AggregateError(errors, message, options);
  }
  get errors(): unknown[] {
    return this.__errors;
  }
}

function __makeError(kind: int, message: string): Error {
  if (kind === 0) return new TypeError(message);
  if (kind === 1) return new RangeError(message);
  return kind === 2 ? new ReferenceError(message) : new SyntaxError(message);
}

function __throwUndefined(name: string): never {
  throw new ReferenceError(`${name} is not defined`);
}

function __throwUninitialized(name: string): never {
  throw new ReferenceError(`Cannot access '${name}' before initialization`);
}

// An error of Node's library, which programs tell by its code.
function __coded(error: any, code: string): Error {
  error.code = code;
  return error;
}
