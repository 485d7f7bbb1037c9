// The library of programs with general objects. silt joins the files of this folder and its sibling, and adds those
// declarations of the prelude whose names they do not have. This file has what the rest is built on.

declare function silt_create(prototype: unknown): object;
declare function silt_clone(object: unknown): any;
declare function silt_prototype_of(value: unknown): any;
declare function silt_set_prototype(object: unknown, prototype: unknown): void;
declare function silt_set_common_prototype(layout: int, prototype: unknown): void;
declare function silt_has_shape_of(value: unknown, sample: unknown): boolean;
declare function silt_put_property(
  object: unknown,
  key: unknown,
  value: unknown,
  attributes: int,
): void;
declare function silt_create_property(object: unknown, key: unknown, value: unknown): void;
declare function silt_property_key(value: unknown): PropertyKey;
declare function silt_object_keys(value: unknown): PropertyKey[];
declare function silt_own_keys(value: unknown): PropertyKey[];
declare function silt_attributes_of(value: unknown, key: unknown): int;
declare function silt_is_enumerable(value: unknown, key: unknown): boolean;
declare function silt_to_primitive(value: unknown, hint: int): any;
declare function silt_to_object(value: unknown): any;
declare function silt_to_integer(value: number): whole;
declare function silt_relative(position: int, length: int): whole;
declare function silt_clamp(position: int, length: int): whole;
declare function silt_is_object(value: unknown): boolean;
declare function silt_is_array(value: unknown): boolean;
declare function silt_is_arguments(value: unknown): boolean;
declare function silt_is_view(value: unknown): boolean;
declare function silt_is_proxy(value: unknown): boolean;
declare function silt_is_constructor(value: unknown): boolean;
declare function silt_mark_wrapper(object: unknown): void;
declare function silt_apply(callee: unknown, receiver: unknown, list: unknown): any;
declare function silt_construct_from(callee: unknown, list: unknown, target: unknown): any;
declare function silt_sized_array(length: int): any[];
declare function silt_array_push(array: unknown, item: unknown): void;
declare function silt_length_of(list: unknown): whole;
declare function silt_set_hook(hook: int, value: unknown): void;
declare function silt_new_accessor(getter: unknown, setter: unknown): unknown;

const enum __Attribute {
  None = 0,
  Writable = 1,
  Enumerable = 2,
  Configurable = 4,
  Unlisted = 5,
  Plain = 7,
  Accessor = 8,
}

const enum __Hook {
  MakeError,
  ToObject,
  Trap,
  CompareMixed,
  GlobalObject,
  ArrayValues,
  ArrayIterator,
  ArrayIteratorNext,
  Forbidden,
}

const enum __Layout {
  Boolean = 2,
  Number = 3,
  String = 4,
  Int8 = 7,
  Uint8,
  Uint8Clamped,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Float32,
  Float64,
  Buffer,
  Symbol = 19,
  BigInt,
}

const enum __Hint {
  Default,
  Number,
  String,
}

function __start(): void {
  // Naming a class makes it.
  void [Symbol, Object, Function, Boolean, Number, String];
  const forbidden = () => {
    throw new TypeError(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them",
    );
  };
  silt_set_hook(__Hook.MakeError, __makeError);
  silt_set_hook(__Hook.ToObject, __wrap);
  silt_set_hook(__Hook.GlobalObject, __globalObject);
  silt_set_hook(__Hook.ArrayValues, Array.prototype.values);
  silt_set_hook(__Hook.ArrayIterator, __ArrayIterator.prototype);
  silt_set_hook(__Hook.ArrayIteratorNext, __ArrayIterator.prototype.next);
  silt_set_hook(__Hook.Forbidden, silt_new_accessor(forbidden, forbidden));
  __hide(Array.prototype, Symbol.iterator, Array.prototype.values);
  for (const key of ["caller", "arguments"])
    silt_put_property(
      Function.prototype,
      key,
      silt_new_accessor(forbidden, forbidden),
      __Attribute.Accessor | __Attribute.Configurable,
    );
}

// Gives an object a property that is not enumerable.
function __hide(object: unknown, key: unknown, value: unknown): void {
  silt_put_property(object, key, value, __Attribute.Unlisted);
}

// A value for a message. It calls none of the program's code.
function __shown(value: any): string {
  "use rare";
  if (typeof value === "symbol") return value.toString();
  return typeof value === "function"
    ? "#<Function>"
    : silt_is_object(value)
      ? "#<Object>"
      : `${value}`;
}

function __throwAbout(value: unknown, complaint: string): never {
  "use rare";
  throw new TypeError(`${__shown(value)} ${complaint}`);
}

function __callable(value: unknown): Function {
  if (typeof value !== "function") __throwAbout(value, "is not a function");
  return value;
}

// Undefined if there is none.
function __methodOf(value: any, key: unknown): Function | undefined {
  const method = value[key];
  return method === undefined || method === null ? undefined : __callable(method);
}

// A callback that gets `self` as its `this`.
function __boundTo(callback: unknown, self: unknown): Function {
  return self === undefined ? __callable(callback) : silt_bind(__callable(callback), self, []);
}

// What the object of a constructor inherits from, where `target` is `new.target`.
function __prototypeFor(target: any, otherwise: unknown): object {
  const prototype = target.prototype;
  return silt_is_object(prototype) ? prototype : otherwise;
}

// The constructor for objects that a method derives from this one.
function __speciesOf(object: any, otherwise: unknown): any {
  const own = object.constructor;
  if (own === undefined) return otherwise;
  if (!silt_is_object(own)) throw new TypeError("The .constructor property is not an object");
  const species = own[Symbol.species] ?? otherwise;
  if (!silt_is_constructor(species))
    throw new TypeError("object.constructor[Symbol.species] is not a constructor");
  return species;
}

// A new array of the items of an object with a length.
function __listOf(items: any): unknown[] {
  if (!silt_is_object(items)) throw new TypeError("CreateListFromArrayLike called on non-object");
  const list = silt_sized_array(silt_length_of(items));
  for (let i = 0; i < list.length; i++) silt_create_item(list, i, items[i]);
  return list;
}

// The prelude's intrinsics.
class __Bare {
  static __new(): object {
    return silt_create(null);
  }
}
function __isObject(value: unknown): boolean {
  return silt_is_object(value);
}
function __isArray(value: unknown): boolean {
  return silt_is_array(value);
}
function __isTyped(value: unknown): boolean {
  return silt_is_view(value);
}
function __array(length: int): unknown[] {
  return silt_sized_array(length);
}
function __push(array: unknown[], item: unknown): void {
  silt_array_push(array, item);
}
function __element(list: unknown[], index: int): unknown {
  return list[index];
}
function __store(list: unknown[], index: int, item: unknown): void {
  silt_create_item(list, index, item);
}
function __apply(callee: Function, receiver: unknown, list: unknown[]): unknown {
  return silt_apply(callee, receiver, list);
}
function __toPrimitive(value: unknown): unknown {
  return silt_to_primitive(value, __Hint.Default);
}
function __only(value: unknown): unknown {
  return value;
}
function __mayShrink(): boolean {
  return true;
}
function __shortened(): void {}
function __unsupported(what: string, advice: string): never {
  silt_stop(`Error: ${what} not supported; ${advice}`);
}
