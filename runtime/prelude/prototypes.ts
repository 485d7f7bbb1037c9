// Objects that inherit from objects, functions as constructors, and what plain objects inherit.

// An object without a prototype.
class __Bare {
  __member(): undefined {}
}

// What a function's `prototype` starts as.
class __Prototype {}

// These stand for prototypes that programs compare with, but that silt does not otherwise have.
class __ArrayPrototype {}
class __FunctionPrototype {}
class __NumberPrototype {}
class __StringPrototype {}
class __ObjectPrototype {
  static toString(): string {
    return "[object Object]";
  }
}

function __inheritedMember(object: any, key: string): unknown {
  if (!__mayNameInherited(key)) return undefined;
  if (key === "constructor") return object.constructor;
  if (key === "hasOwnProperty") return Object.prototype.hasOwnProperty;
  if (key === "isPrototypeOf") return Object.prototype.isPrototypeOf;
  if (key === "propertyIsEnumerable") return Object.prototype.propertyIsEnumerable;
  if (key === "toLocaleString") return Object.prototype.toLocaleString;
  if (key === "toString") return Object.prototype.toString;
  if (key === "valueOf") return Object.prototype.valueOf;
  return key === "__proto__" ? __ObjectPrototype : undefined;
}

function __prototypeFor(constructor: Function): object {
  const prototype = new __Prototype();
  prototype.constructor = constructor;
  return prototype;
}

// The `this` of a function that is called with `new`.
function __objectFor(constructor: any): object {
  const prototype = typeof constructor === "function" ? constructor.prototype : undefined;
  if (typeof prototype !== "object" || prototype === null)
    throw new TypeError("The value is not a constructor");
  return __inheriting(prototype);
}

function __inherits(object: unknown, prototype: unknown): boolean {
  for (let holder = object; __hasLink(holder, "[prototype]");) {
    holder = __link(holder, "[prototype]");
    if (holder === prototype) return true;
  }
  return prototype === __ObjectPrototype && object instanceof Object;
}

// `instanceof`, where the right side is not known to be a class that is defined once.
function __isInstance(value: unknown, type: any): boolean {
  if (typeof type !== "function")
    throw new TypeError("Right-hand side of 'instanceof' is not callable");
  if (!__hasLink(type, "constructor")) return __inherits(value, type.prototype);
  if (!(value instanceof type)) return false;
  if (!__hasLink(type, "base")) return true;
  for (let own = __link(value, "class"); own !== undefined; own = __link(own, "base")) {
    if (own === type) return true;
  }
  return false;
}
