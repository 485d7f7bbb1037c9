// The standard library of compiled programs. silt joins the files of this folder into one script whose
// top-level names are the globals, and compiles only what a program reaches, afresh for each call.
// docs/native-internals.md describes the intrinsics, whose names start with `__`, and the calls of C.

declare function silt_stop(message: string): never;
declare function silt_object_keys(object: listed): string[];
declare function silt_symbol_keys(object: listed): string[];
declare function silt_has(object: listed, key: unknown): boolean;
declare function silt_has_or_inherits(object: listed, key: unknown): boolean;
declare function silt_class_name(value: unknown): string;
declare function silt_lock(value: listed, level: int): void;
declare function silt_lock_level(value: unknown): size;

function __isObject(value: unknown): boolean {
  if (typeof value === "function") return true;
  return typeof value === "object" && value !== null;
}

function __isLocked(value: unknown, level: int): boolean {
  if (!__isObject(value) || silt_lock_level(value) >= level) return true;
  return silt_lock_level(value) > 0 && silt_object_keys(value).length === 0;
}

function __toText(object: any): string {
  if (object instanceof Symbol) throw new TypeError("Cannot convert a Symbol value to a string");
  if (object[Symbol.toPrimitive] !== undefined)
    return `${__primitivePart(__requirePrimitive(object[Symbol.toPrimitive]("string")))}`;
  const text = object.toString();
  return `${__primitivePart(__isObject(text) ? __requirePrimitive(object.valueOf()) : text)}`;
}

function __requirePrimitive(value: unknown): unknown {
  if (__isObject(value)) throw new TypeError("Cannot convert object to primitive value");
  return value;
}

function __toPrimitive(object: any): unknown {
  if (object[Symbol.toPrimitive] !== undefined)
    return __requirePrimitive(object[Symbol.toPrimitive]("default"));
  return object instanceof Date ? object.toString() : __toNumeric(object);
}

function __toNumeric(object: any): unknown {
  if (object instanceof Symbol) throw new TypeError("Cannot convert a Symbol value to a number");
  if (object[Symbol.toPrimitive] !== undefined)
    return __requirePrimitive(object[Symbol.toPrimitive]("number"));
  const value = object.valueOf();
  return __isObject(value) ? __requirePrimitive(object.toString()) : value;
}

function __requireObject(value: unknown): void {
  if (value === undefined || value === null)
    throw new TypeError("Cannot convert undefined or null to object");
}

function __keysIn(object: unknown): string[] {
  const keys = silt_object_keys(object);
  for (let holder = object; __hasLink(holder, "[prototype]");) {
    holder = __link(holder, "[prototype]");
    for (const key of silt_object_keys(holder)) if (!keys.includes(key)) __push(keys, key);
  }
  return keys;
}

function __isStillIn(object: unknown, key: string): boolean {
  return !__mayShrink(object) || silt_has_or_inherits(object, key);
}

function __otherProperties(object: any, keys: unknown[]): object {
  const taken = keys.map((key: unknown) => `${key}`);
  const rest: any = {};
  for (const key of Object.keys(object)) {
    if (!taken.includes(key)) rest[key] = object[key];
  }
  for (const key of silt_symbol_keys(object)) {
    if (!taken.includes(key)) rest[key] = object[key];
  }
  return rest;
}

function __sameValueZero(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "number" && a !== a && b !== b);
}

class Object {
  static __call(value: unknown): object {
    if (!__isObject(value)) silt_stop("TypeError: A primitive cannot be wrapped in an object");
    return value;
  }
  static keys(object: unknown): string[] {
    __requireObject(object);
    return silt_object_keys(object);
  }
  static values(object: any): unknown[] {
    const values = [];
    for (const key of Object.keys(object)) __push(values, object[key]);
    return values;
  }
  static entries(object: any): [string, unknown][] {
    const entries = [];
    for (const key of Object.keys(object)) __push(entries, [key, object[key]]);
    return entries;
  }
  static fromEntries(entries: Iterable<any>): object {
    const object: any = {};
    for (const entry of entries) object[entry[0]] = entry[1];
    return object;
  }
  static assign(target: object, ...sources: unknown[]): object {
    for (const source of sources) Object.assign(target, source);
    return target;
  }
  static assign$2(target: any, source: any): object {
    __requireObject(target);
    if (!__defines(target, "__setMember")) {
      __assign(target, source);
      return target;
    }
    for (const key of silt_object_keys(source)) {
      if (!target.__setMember(key, source[key])) target[key] = source[key];
    }
    return target;
  }
  static create(prototype: any, properties?: unknown): object {
    if (properties !== undefined)
      __unsupported("Object.create with descriptors is", "assign the properties");
    if (prototype === null) return new __Bare();
    if (prototype === __ObjectPrototype) return {};
    if (typeof prototype !== "object")
      throw new TypeError(`Object prototype may only be an Object or null: ${prototype}`);
    return __inheriting(prototype);
  }
  static get prototype(): unknown {
    return __ObjectPrototype;
  }
  static getPrototypeOf(object: any): unknown {
    __requireObject(object);
    if (__hasLink(object, "[prototype]")) return __link(object, "[prototype]");
    if (object instanceof __Bare || object === __ObjectPrototype) return null;
    if (__isArray(object)) return __ArrayPrototype;
    if (object.constructor !== Object)
      __unsupported("the prototype of an instance of a class is", "use `instanceof`");
    return __ObjectPrototype;
  }
  static getOwnPropertyNames(object: unknown): string[] {
    const keys = Object.keys(object);
    if (__isArray(object) || typeof object === "string") return [...keys, "length"];
    if (!(object instanceof Error)) return keys;
    return [
      "stack",
      ...(object.message === "" ? [] : ["message"]),
      ...(object.__hasCause ? ["cause"] : []),
      ...keys,
    ];
  }
  static hasOwn(object: unknown, key: unknown): boolean {
    return silt_has(object, __isReference(key) ? __toKey(key) : key);
  }
  static is(a: unknown, b: unknown): boolean {
    if (typeof a === "number" && typeof b === "number" && a === 0) return 1 / a === 1 / b;
    return __sameValueZero(a, b);
  }
  // The levels are those of locks.h.
  static preventExtensions(object: object): object {
    silt_lock(object, 1);
    return object;
  }
  static seal(object: object): object {
    silt_lock(object, 2);
    return object;
  }
  static freeze(object: object): object {
    silt_lock(object, 3);
    return object;
  }
  static isExtensible(object: unknown): boolean {
    return __isObject(object) && silt_lock_level(object) === 0;
  }
  static isSealed(object: unknown): boolean {
    return __isLocked(object, 2);
  }
  static isFrozen(object: unknown): boolean {
    return __isLocked(object, 3);
  }
  // Compiled classes need no repair of their prototype, which programs for ES5 make with this.
  static setPrototypeOf(object: object): object {
    if (!(object instanceof Error)) __unsupported("changing a prototype is", "use a class");
    return object;
  }

  hasOwnProperty(key: unknown): boolean {
    return Object.hasOwn(this, key);
  }
  propertyIsEnumerable(key: unknown): boolean {
    return silt_object_keys(this).includes(`${key}`);
  }
  isPrototypeOf(object: unknown): boolean {
    return __inherits(object, this);
  }
  toLocaleString(): string {
    if (__isArray(this) || __isTyped(this))
      silt_stop("TypeError: An array's toLocaleString is not supported");
    return this.toString();
  }
  toString(): string {
    if (this === undefined) return "[object Undefined]";
    if (this === null) return "[object Null]";
    if (typeof this !== "object" || __isArray(this) || __isTyped(this))
      return `[object ${silt_class_name(this)}]`;
    if (typeof this[Symbol.toStringTag] === "string") return `[object ${this[Symbol.toStringTag]}]`;
    if (this instanceof Map) return "[object Map]";
    if (this instanceof Set) return "[object Set]";
    if (this instanceof Date) return "[object Date]";
    if (this instanceof RegExp) return "[object RegExp]";
    if (this instanceof Promise) return "[object Promise]";
    return this instanceof Error ? "[object Error]" : "[object Object]";
  }
  // What a computed key finds if the object has no such property of its own.
  __member(key: string): unknown {
    return __inheritedMember(this, key);
  }
  valueOf(): unknown {
    return this;
  }
  __source(): unknown {
    return __sourceOf(this);
  }
}

declare function silt_function_name(f: unknown): string;
declare function silt_function_length(f: unknown): size;

class Function {
  static get prototype(): unknown {
    return __FunctionPrototype;
  }
  get name(): string {
    return silt_function_name(this);
  }
  get length(): number {
    return silt_function_length(this);
  }
  // The source is not kept.
  toString(): string {
    return `function ${this.name}() { [native code] }`;
  }
  call(receiver: unknown, ...args: unknown[]): unknown {
    return __apply(this, receiver, args);
  }
  apply(receiver: unknown, args?: unknown[] | null): unknown {
    return __apply(this, receiver, __isArray(args) ? args : Array.from(args ?? []));
  }
  bind(receiver: unknown, ...bound: unknown[]): unknown {
    return (...args: unknown[]) => __apply(this, receiver, [...bound, ...args]);
  }
}

class Boolean {
  static __call(value: unknown): boolean {
    return !!value;
  }
  toString(): string {
    return `${this}`;
  }
}

class __DataCloneError extends Error {
  readonly name = "DataCloneError";
}

function structuredClone(value: any): any {
  return __cloned(value, new Map());
}

function __cloned(value: any, seen: Map<object, object>): any {
  if (typeof value === "function") throw new __DataCloneError("A function could not be cloned.");
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  if (value instanceof Date) return __remembered(value, new Date(value.getTime()), seen);
  if (__isTyped(value)) return __remembered(value, value.slice(), seen);
  if (value instanceof RegExp) return __remembered(value, new RegExp(value), seen);
  if (value instanceof Error) {
    const options = "cause" in value ? { cause: __cloned(value.cause, seen) } : undefined;
    const kinds = [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError];
    return __remembered(
      value,
      new (kinds.find((kind) => kind.name === value.name) ?? Error)(value.message, options),
      seen,
    );
  }
  if (value instanceof Map) {
    const map = __remembered(value, new Map(), seen);
    for (const [key, item] of value) map.set(__cloned(key, seen), __cloned(item, seen));
    return map;
  }
  if (value instanceof Set) {
    const set = __remembered(value, new Set(), seen);
    for (const item of value) set.add(__cloned(item, seen));
    return set;
  }
  if (__isArray(value)) {
    const array = __remembered(value, [], seen);
    for (let i = 0; i < value.length; i++) {
      if (i in value) __push(array, __cloned(value[i], seen));
      else array.length = i + 1;
    }
    return array;
  }
  const object = __remembered(value, {}, seen);
  for (const key of silt_object_keys(value)) object[key] = __cloned(value[key], seen);
  return object;
}

function __remembered(original: object, copy: any, seen: Map<object, object>): any {
  seen.set(original, copy);
  return copy;
}
