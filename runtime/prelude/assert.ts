// Node's assert module. Without a message from the program, a failure's wording is silt's own.

class __AssertionError extends Error {
  code = "ERR_ASSERTION";

  readonly name = "AssertionError";
}

function __require(holds: unknown, message: unknown, otherwise: () => string): void {
  if (holds) return;
  throw message instanceof Error ? message : new __AssertionError(message ?? otherwise());
}

function __requirePair(
  holds: boolean,
  a: unknown,
  relation: string,
  b: unknown,
  message: unknown,
): void {
  __require(holds, message, () => `Expected ${__inspect(a, 8)} ${relation} ${__inspect(b, 8)}`);
}

// `open` holds the pairs that are being compared, so that cycles end.
function __deepEqual(a: any, b: any, isStrict: boolean, open: [object, object][]): boolean {
  if (typeof a !== "object" || a === null)
    return isStrict ? Object.is(a, b) : !__isObject(b) ? a == b || Object.is(a, b) : a === b;
  if (typeof b !== "object" || b === null) return false;
  if (a === b || open.some((pair) => pair[0] === a && pair[1] === b)) return true;
  const tag = Object.prototype.toString;
  if (isStrict ? a.constructor !== b.constructor : tag.call(a) !== tag.call(b)) return false;
  if (a instanceof Date && a.valueOf() !== b.valueOf()) return false;
  if (a instanceof RegExp && a.toString() !== b.toString()) return false;
  if (a instanceof Error && (a.message !== b.message || a.name !== b.name)) return false;
  if (__isArray(a) && a.length !== b.length) return false;
  const keys = silt_object_keys(a);
  const same = (x: unknown, y: unknown) => __deepEqual(x, y, isStrict, open);
  open.push([a, b]);
  let isEqual =
    keys.length === silt_object_keys(b).length &&
    keys.every((key) => silt_has(b, key) && same(a[key], b[key]));
  if (a instanceof __Keyed && b instanceof __Keyed) {
    const unmatched = [...b.entries()];
    for (const entry of a.entries()) {
      const at = unmatched.findIndex(
        (other) => same(entry[0], other[0]) && same(entry[1], other[1]),
      );
      if (at < 0) isEqual = false;
      else unmatched.splice(at, 1);
    }
    isEqual &&= unmatched.length === 0;
  }
  open.pop();
  return isEqual;
}

// `expected` is a class, or an object whose properties the error must have.
function __matchesError(error: any, expected: any): boolean {
  if (typeof expected === "function")
    return error instanceof expected || (!silt_is_class(expected) && expected(error) === true);
  if (typeof expected !== "object") return true;
  if (expected instanceof RegExp) return expected.test(error);
  if (
    expected instanceof Error &&
    (expected.message !== error.message || expected.name !== error.name)
  )
    return false;
  return silt_object_keys(expected).every((key) => {
    const actual = key === "name" ? error.name : error[key];
    if (expected[key] instanceof RegExp && typeof actual === "string")
      return expected[key].test(actual);
    return __deepEqual(actual, expected[key], true, []);
  });
}

declare function silt_is_class(value: unknown): boolean;

class __module_assert {
  static __call(value: unknown, message?: unknown): void {
    __require(value, message, () => "The expression evaluated to a falsy value");
  }
  static get strict(): unknown {
    return __module_assert_strict;
  }
  static get AssertionError(): unknown {
    return __AssertionError;
  }
  static ok(value: unknown, message?: unknown): void {
    __module_assert.__call(value, message);
  }
  static fail(message?: unknown): void {
    __require(false, message, () => "Failed");
  }
  static equal(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(a == b || Object.is(a, b), a, "==", b, message);
  }
  static notEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(a != b && !Object.is(a, b), a, "!=", b, message);
  }
  static strictEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(Object.is(a, b), a, "===", b, message);
  }
  static notStrictEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(!Object.is(a, b), a, "!==", b, message);
  }
  static deepEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(__deepEqual(a, b, false, []), a, "to equal", b, message);
  }
  static notDeepEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(!__deepEqual(a, b, false, []), a, "not to equal", b, message);
  }
  static deepStrictEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(__deepEqual(a, b, true, []), a, "to equal", b, message);
  }
  static notDeepStrictEqual(a: unknown, b: unknown, message?: unknown): void {
    __requirePair(!__deepEqual(a, b, true, []), a, "not to equal", b, message);
  }
  static throws(action: Function, expected?: unknown, message?: unknown): void {
    try {
      action();
    } catch (error) {
      return __require(
        __matchesError(error, expected),
        message,
        () => `Unexpected exception: ${error}`,
      );
    }
    __require(false, undefined, () => "Missing expected exception.");
  }
  static async rejects(action: any, expected?: unknown, message?: unknown): Promise {
    try {
      await (typeof action === "function" ? action() : action);
    } catch (error) {
      return __require(
        __matchesError(error, expected),
        message,
        () => `Unexpected rejection: ${error}`,
      );
    }
    __require(false, undefined, () => "Missing expected rejection.");
  }
  static match(text: string, pattern: RegExp, message?: unknown): void {
    __requirePair(
      typeof text === "string" && pattern.test(text),
      text,
      "to match",
      pattern,
      message,
    );
  }
  static doesNotThrow(action: Function): void {
    try {
      action();
    } catch (error) {
      __require(false, undefined, () => `Got unwanted exception: ${error}`);
    }
  }
}

class __module_assert_strict extends __module_assert {
  static get equal(): Function {
    return __module_assert.strictEqual;
  }
  static get notEqual(): Function {
    return __module_assert.notStrictEqual;
  }
  static get deepEqual(): Function {
    return __module_assert.deepStrictEqual;
  }
  static get notDeepEqual(): Function {
    return __module_assert.notDeepStrictEqual;
  }
}
