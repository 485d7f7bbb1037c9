// The runtime knows the order of Error's fields, and the kinds in __makeError.

class Error {
  name: string;
  message: string;
  cause: unknown;

  constructor(message?: unknown, options?: { cause?: unknown }) {
    this.name = this.__kind();
    this.message = message === undefined ? "" : String(message);
    this.cause = options === undefined ? undefined : options.cause;
  }
  static __call(message?: unknown): Error {
    return new this(message);
  }
  // There is no stack to capture.
  static captureStackTrace(): void {}

  __kind(): string {
    return "Error";
  }
  get stack(): string {
    return `${this.toString()}\n    at <anonymous>`;
  }
  toString(): string {
    return this.message === "" ? this.name : `${this.name}: ${this.message}`;
  }
}

class TypeError extends Error {
  __kind(): string {
    return "TypeError";
  }
}

class RangeError extends Error {
  __kind(): string {
    return "RangeError";
  }
}

class SyntaxError extends Error {
  __kind(): string {
    return "SyntaxError";
  }
}

class ReferenceError extends Error {
  __kind(): string {
    return "ReferenceError";
  }
}

class EvalError extends Error {
  __kind(): string {
    return "EvalError";
  }
}

class URIError extends Error {
  __kind(): string {
    return "URIError";
  }
}

function __makeError(kind: int, message: string): Error {
  if (kind === 0) return new TypeError(message);
  return kind === 1 ? new RangeError(message) : new ReferenceError(message);
}
