declare function silt_site_text(): string;

function __errorHeadline(error: any): string {
  const name = error.name === undefined ? "Error" : `${error.name}`;
  const message = error.message === undefined ? "" : `${error.message}`;
  return name === "" || message === "" ? name + message : `${name}: ${message}`;
}

// A stack has one frame: the program's latest call.
class Error {
  readonly name = "Error";
  readonly message = "";
  static __ready = silt_create_property(Error, "stackTraceLimit", 10);

  constructor(message: unknown, options?: any) {
    const place = silt_site_text();
    const text = message === undefined ? "" : `${message}`;
    const name = __dataOf(this, "name");
    this.__isError = true;
    __hide(
      this,
      "stack",
      `${typeof name === "string" ? name : "Error"}${text === "" ? "" : ": "}${text}\n    at ${place}`,
    );
    if (message !== undefined) __hide(this, "message", text);
    if (silt_is_object(options) && "cause" in options) __hide(this, "cause", options.cause);
  }
  static __call(...values: unknown[]): Error {
    return new this(...values);
  }
  static captureStackTrace(object: any): void {
    __hide(
      silt_to_object(object),
      "stack",
      `${__errorHeadline(object)}\n    at ${silt_site_text()}`,
    );
  }
  toString(): string {
    if (!silt_is_object(this)) __throwAbout(this, "is not an object");
    return __errorHeadline(this);
  }
}

class AggregateError extends Error {
  readonly name = "AggregateError";

  constructor(errors: Iterable<unknown>, message: unknown, options?: object) {
    super(message, options);
    __hide(this, "errors", [...errors]);
  }
}

class SuppressedError extends Error {
  readonly name = "SuppressedError";

  constructor(error: unknown, suppressed: unknown, message: unknown) {
    super(message);
    __hide(this, "error", error);
    __hide(this, "suppressed", suppressed);
  }
}

class DOMException extends Error {
  constructor(message = "", name: any = "Error") {
    super(message);
    __hide(this, "name", `${name?.name ?? name}`);
    __hide(
      this,
      "code",
      { InvalidCharacterError: 5, AbortError: 20, TimeoutError: 23, DataCloneError: 25 }[
        this.name
      ] ?? 0,
    );
  }
}
