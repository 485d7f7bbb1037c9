// Object, Function and Reflect.

declare function silt_define_plainly(object: unknown, key: unknown, descriptor: unknown): boolean;
declare function silt_own_value(value: unknown, key: unknown): any;
declare function silt_getter(accessor: unknown): Function | undefined;
declare function silt_setter(accessor: unknown): Function | undefined;
declare function silt_is_lazy(getter: unknown): boolean;
declare function silt_can_add(object: unknown, key: unknown): boolean;
declare function silt_set_length(array: unknown, length: int): boolean;
declare function silt_is_closed(object: unknown): boolean;
declare function silt_close_object(object: unknown, kept: int): void;
declare function silt_assign_all(to: unknown, from: unknown): void;
declare function silt_read(from: unknown, key: unknown, receiver: unknown): any;
declare function silt_write_property(
  from: unknown,
  key: unknown,
  value: unknown,
  receiver: unknown,
): boolean;
declare function silt_delete(value: unknown, key: unknown, isStrict: boolean): boolean;
declare function silt_ask_proxy(proxy: unknown, trap: string, first: unknown, second: unknown): any;
declare function silt_bind(callee: unknown, receiver: unknown, first: unknown): Function;
declare function silt_is_as_written(callee: unknown): boolean;
declare function silt_inherits_from(value: unknown, type: unknown): boolean;
declare function silt_is_built_in(type: unknown): boolean;
declare function silt_call_receiver(): unknown;
declare function silt_has_items(value: unknown): boolean;

// An own or inherited data property, without calling the program's code.
function __dataOf(object: unknown, key: unknown): unknown {
  for (
    let holder = object;
    holder !== null && !silt_is_proxy(holder);
    holder = silt_prototype_of(holder)
  ) {
    const attributes = silt_attributes_of(holder, key);
    if (attributes >= 0)
      return attributes & __Attribute.Accessor ? undefined : silt_own_value(holder, key);
  }
}

function __descriptorOf(object: any, key: unknown): PropertyDescriptor | undefined {
  if (silt_is_proxy(object))
    return silt_ask_proxy(object, "getOwnPropertyDescriptor", key, undefined);
  const attributes = silt_attributes_of(object, key);
  if (attributes < 0) return undefined;
  const held = silt_own_value(object, key);
  const enumerable = (attributes & __Attribute.Enumerable) !== 0;
  const configurable = (attributes & __Attribute.Configurable) !== 0;
  if (!(attributes & __Attribute.Accessor))
    return {
      value: held,
      writable: (attributes & __Attribute.Writable) !== 0,
      enumerable,
      configurable,
    };
  if (!silt_is_lazy(silt_getter(held)))
    return { get: silt_getter(held), set: silt_setter(held), enumerable, configurable };
  void object[key];
  return __descriptorOf(object, key);
}

// A copy that inherits nothing.
function __checkedDescriptor(given: any): PropertyDescriptor {
  if (!silt_is_object(given))
    throw new TypeError(`Property description must be an object: ${__shown(given)}`);
  const copy = silt_create(null);
  if ("enumerable" in given) copy.enumerable = !!given.enumerable;
  if ("configurable" in given) copy.configurable = !!given.configurable;
  if ("value" in given) copy.value = given.value;
  if ("writable" in given) copy.writable = !!given.writable;
  if ("get" in given && (copy.get = given.get) !== undefined && typeof copy.get !== "function")
    throw new TypeError(`Getter must be a function: ${__shown(copy.get)}`);
  if ("set" in given && (copy.set = given.set) !== undefined && typeof copy.set !== "function")
    throw new TypeError(`Setter must be a function: ${__shown(copy.set)}`);
  if (("get" in copy || "set" in copy) && ("value" in copy || "writable" in copy))
    throw new TypeError(
      "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute",
    );
  return copy;
}

// Whether a checked descriptor asks no more of a property that is not configurable than it allows.
function __fitsFixed(wanted: PropertyDescriptor, attributes: int, held: unknown): boolean {
  const isListed = (attributes & __Attribute.Enumerable) !== 0;
  if (wanted.configurable || (wanted.enumerable ?? isListed) !== isListed) return false;
  if (attributes & __Attribute.Accessor) {
    if ("value" in wanted || "writable" in wanted) return false;
    return (
      !("get" in wanted && wanted.get !== silt_getter(held)) &&
      !("set" in wanted && wanted.set !== silt_setter(held))
    );
  }
  if ("get" in wanted || "set" in wanted) return false;
  return (
    (attributes & __Attribute.Writable) !== 0 ||
    !(wanted.writable || ("value" in wanted && !__sameValue(wanted.value, held)))
  );
}

// Takes a checked descriptor, and tells whether the object allows it.
function __define(object: any, key: PropertyKey, wanted: PropertyDescriptor): boolean {
  if (silt_is_proxy(object)) return silt_ask_proxy(object, "defineProperty", key, { ...wanted });
  const isLength = key === "length" && silt_has_items(object);
  if (isLength && "value" in wanted) {
    const length = wanted.value >>> 0;
    if (length !== +wanted.value) throw new RangeError("Invalid array length");
    wanted.value = length;
  }
  const exists = silt_attributes_of(object, key) >= 0;
  const old = exists ? silt_attributes_of(object, key) : 0;
  const held = exists ? silt_own_value(object, key) : undefined;
  if (
    exists
      ? !(old & __Attribute.Configurable) && !__fitsFixed(wanted, old, held)
      : !silt_can_add(object, key)
  )
    return false;
  if (silt_is_view(object) && typeof key === "string" && `${key >>> 0}` === key) {
    if (exists && "value" in wanted) object[key] = wanted.value;
    return exists;
  }
  const wasAccessor = (old & __Attribute.Accessor) !== 0;
  let attributes = (wanted.enumerable ?? old & __Attribute.Enumerable) ? __Attribute.Enumerable : 0;
  if (wanted.configurable ?? old & __Attribute.Configurable) attributes |= __Attribute.Configurable;
  if (
    "get" in wanted ||
    "set" in wanted ||
    (wasAccessor && !("value" in wanted || "writable" in wanted))
  ) {
    const getter = "get" in wanted || !wasAccessor ? wanted.get : silt_getter(held);
    const setter = "set" in wanted || !wasAccessor ? wanted.set : silt_setter(held);
    silt_put_property(
      object,
      key,
      silt_new_accessor(getter, setter),
      attributes | __Attribute.Accessor,
    );
    return true;
  }
  if (wanted.writable ?? old & __Attribute.Writable) attributes |= __Attribute.Writable;
  const value = "value" in wanted || wasAccessor ? wanted.value : held;
  const isDone = !isLength || silt_set_length(object, value);
  silt_put_property(object, key, value, attributes);
  return isDone;
}

function __defineOrThrow(object: any, key: PropertyKey, wanted: PropertyDescriptor): void {
  if (__define(object, key, wanted)) return;
  if (silt_has(object, key)) throw new TypeError(`Cannot redefine property: ${__shown(key)}`);
  throw new TypeError(`Cannot define property ${__shown(key)}, object is not extensible`);
}

function __objectFor(method: string, value: unknown): any {
  if (!silt_is_object(value)) throw new TypeError(`${method} called on non-object`);
  return value;
}

function __checkedPrototype(prototype: unknown): object | null {
  if (prototype === null || silt_is_object(prototype)) return prototype;
  throw new TypeError(`Object prototype may only be an Object or null: ${__shown(prototype)}`);
}

function __changePrototype(object: object, prototype: object | null): boolean {
  if (silt_is_proxy(object)) return silt_ask_proxy(object, "setPrototypeOf", prototype, undefined);
  if (silt_prototype_of(object) === prototype) return true;
  if (silt_is_closed(object) || object === Object.prototype) return false;
  for (
    let holder = prototype;
    holder !== null && !silt_is_proxy(holder);
    holder = silt_prototype_of(holder)
  )
    if (holder === object) return false;
  silt_set_prototype(object, prototype);
  return true;
}

function __isExtensible(object: object): boolean {
  return silt_is_proxy(object)
    ? silt_ask_proxy(object, "isExtensible", undefined, undefined)
    : !silt_is_closed(object);
}

// Makes an object inextensible, and leaves its properties only the `kept` attributes.
function __lock(object: any, kept: int): unknown {
  if (silt_is_view(object) && object.length > 0 && !(kept & __Attribute.Writable))
    throw new TypeError("Cannot freeze array buffer views with elements");
  if (silt_is_proxy(object)) silt_ask_proxy(object, "lock", kept, undefined);
  else if (silt_is_object(object)) silt_close_object(object, kept);
  return object;
}

function __isLocked(object: unknown, lost: int): boolean {
  if (!silt_is_object(object)) return true;
  return (
    !__isExtensible(object) &&
    silt_own_keys(object).every((key: unknown) => !(silt_attributes_of(object, key) & lost))
  );
}

function __sameValue(a: any, b: any): boolean {
  return a === 0 && b === 0 ? 1 / a === 1 / b : a === b || (a !== a && b !== b);
}

function __inheritedDescriptor(value: unknown, key: unknown): PropertyDescriptor | undefined {
  for (let holder = silt_to_object(value); holder !== null; holder = silt_prototype_of(holder))
    if (silt_has(holder, key)) return __descriptorOf(holder, silt_property_key(key));
}

// As Object.prototype.toString has it without a tag.
function __kindOf(object: any): string {
  if (silt_is_array(object)) return "Array";
  if (typeof object === "function") return "Function";
  if (silt_is_arguments(object)) return "Arguments";
  if ("__isError" in object) return "Error";
  if ("__time" in object) return "Date";
  if ("__pattern" in object) return "RegExp";
  const type = "__primitive" in object ? typeof object.__primitive : "";
  return type === "string"
    ? "String"
    : type === "number"
      ? "Number"
      : type === "boolean"
        ? "Boolean"
        : "Object";
}

class Object {
  static __call(value: unknown): object {
    return value === undefined || value === null ? {} : silt_to_object(value);
  }
  static __new(value: unknown): object {
    return this === Object ? Object(value) : silt_create(__prototypeFor(this, Object.prototype));
  }
  static keys(object: unknown): string[] {
    return silt_object_keys(silt_to_object(object));
  }
  static values(object: any): unknown[] {
    const values = [];
    for (const key of silt_object_keys(silt_to_object(object)))
      if (silt_is_enumerable(object, key)) __push(values, object[key]);
    return values;
  }
  static entries(object: any): [string, unknown][] {
    const entries = [];
    for (const key of silt_object_keys(silt_to_object(object)))
      if (silt_is_enumerable(object, key)) __push(entries, [key, object[key]]);
    return entries;
  }
  static fromEntries(entries: Iterable<any>): object {
    const object = {};
    for (const entry of entries) silt_create_property(object, __checkedEntry(entry)[0], entry[1]);
    return object;
  }
  static groupBy(items: Iterable<unknown>, keyOf: Function): object {
    const groups = silt_create(null);
    let index = 0;
    __callable(keyOf);
    for (const item of items) __push((groups[keyOf(item, index++)] ??= []), item);
    return groups;
  }
  static assign(target: unknown, first: unknown, ...others: unknown[]): object {
    const object = silt_to_object(target);
    silt_assign_all(object, first);
    for (let i = 0; i < others.length; i++) silt_assign_all(object, others[i]);
    return object;
  }
  static create(prototype: unknown, descriptors: unknown): object {
    const object = silt_create(__checkedPrototype(prototype));
    return descriptors === undefined ? object : Object.defineProperties(object, descriptors);
  }
  static defineProperty(object: unknown, key: unknown, descriptor: unknown): object {
    if (silt_define_plainly(object, key, descriptor)) return object;
    __defineOrThrow(
      __objectFor("Object.defineProperty", object),
      silt_property_key(key),
      __checkedDescriptor(descriptor),
    );
    return object;
  }
  static defineProperties(object: unknown, descriptors: any): object {
    __objectFor("Object.defineProperties", object);
    const wanted = [];
    for (const key of silt_own_keys(silt_to_object(descriptors)))
      if (silt_is_enumerable(descriptors, key))
        __push(wanted, [key, __checkedDescriptor(descriptors[key])]);
    for (const entry of wanted) __defineOrThrow(object, entry[0], entry[1]);
    return object;
  }
  static getOwnPropertyDescriptor(object: unknown, key: unknown): PropertyDescriptor | undefined {
    return __descriptorOf(silt_to_object(object), silt_property_key(key));
  }
  static getOwnPropertyDescriptors(object: unknown): object {
    const descriptors = {};
    for (const key of silt_own_keys(silt_to_object(object))) {
      const descriptor = __descriptorOf(object, key);
      if (descriptor !== undefined) silt_create_property(descriptors, key, descriptor);
    }
    return descriptors;
  }
  static getOwnPropertyNames(object: unknown): string[] {
    return silt_own_keys(silt_to_object(object)).filter((key: unknown) => typeof key === "string");
  }
  static getOwnPropertySymbols(object: unknown): symbol[] {
    return silt_own_keys(silt_to_object(object)).filter((key: unknown) => typeof key === "symbol");
  }
  static getPrototypeOf(object: unknown): object | null {
    return silt_prototype_of(silt_to_object(object));
  }
  static setPrototypeOf(object: unknown, prototype: unknown): unknown {
    __requireObject(object);
    __checkedPrototype(prototype);
    if (!silt_is_object(object) || __changePrototype(object, prototype)) return object;
    throw new TypeError(
      __isExtensible(object) ? "Cyclic __proto__ value" : "#<Object> is not extensible",
    );
  }
  static hasOwn(object: unknown, key: unknown): boolean {
    return silt_has(silt_to_object(object), key);
  }
  static is(a: unknown, b: unknown): boolean {
    return __sameValue(a, b);
  }
  static preventExtensions(object: unknown): unknown {
    return __lock(object, __Attribute.Plain);
  }
  static seal(object: unknown): unknown {
    return __lock(object, __Attribute.Writable | __Attribute.Enumerable);
  }
  static freeze(object: unknown): unknown {
    return __lock(object, __Attribute.Enumerable);
  }
  static isExtensible(object: unknown): boolean {
    return silt_is_object(object) && __isExtensible(object);
  }
  static isSealed(object: unknown): boolean {
    return __isLocked(object, __Attribute.Configurable);
  }
  static isFrozen(object: unknown): boolean {
    return __isLocked(object, __Attribute.Unlisted);
  }

  __defineGetter__(key: unknown, get: unknown): void {
    Object.defineProperty(silt_to_object(this), key, {
      get: __callable(get),
      enumerable: true,
      configurable: true,
    });
  }
  __defineSetter__(key: unknown, set: unknown): void {
    Object.defineProperty(silt_to_object(this), key, {
      set: __callable(set),
      enumerable: true,
      configurable: true,
    });
  }
  hasOwnProperty(key: unknown): boolean {
    return silt_has(silt_to_object(this), key);
  }
  __lookupGetter__(key: unknown): Function | undefined {
    return __inheritedDescriptor(this, key)?.get;
  }
  __lookupSetter__(key: unknown): Function | undefined {
    return __inheritedDescriptor(this, key)?.set;
  }
  isPrototypeOf(value: unknown): boolean {
    if (!silt_is_object(value)) return false;
    __requireObject(this);
    for (let holder = silt_prototype_of(value); holder !== null; holder = silt_prototype_of(holder))
      if (holder === this) return true;
    return false;
  }
  propertyIsEnumerable(key: unknown): boolean {
    return silt_is_enumerable(silt_to_object(this), key);
  }
  toString(): string {
    if (this === undefined || this === null)
      return this === null ? "[object Null]" : "[object Undefined]";
    const kind = typeof this === "string" ? "String" : __kindOf(silt_to_object(this));
    const tag = this[Symbol.toStringTag];
    return `[object ${typeof tag === "string" ? tag : kind}]`;
  }
  valueOf(): object {
    return silt_to_object(this);
  }
  get __proto__(): object | null {
    return silt_prototype_of(silt_to_object(this));
  }
  set __proto__(prototype: unknown) {
    __requireObject(this);
    if (prototype === null || silt_is_object(prototype)) Object.setPrototypeOf(this, prototype);
  }
  toLocaleString(): string {
    return this.toString();
  }
}

class Function {
  static __call(): never {
    __evaluateText();
  }
  static __new(): never {
    __evaluateText();
  }
  call(receiver: unknown): unknown {
    return silt_call_receiver();
  }
  apply(receiver: unknown, values: unknown): unknown {
    return silt_apply(
      this,
      receiver,
      values === undefined || values === null ? [] : __listOf(values),
    );
  }
  bind(receiver: unknown, ...first: unknown[]): Function {
    if (typeof this !== "function") throw new TypeError("Bind must be called on a function");
    const bound = silt_bind(this, receiver, first);
    if (silt_is_as_written(this)) return bound;
    const length = this.length;
    const name = this.name;
    const rest =
      typeof length === "number" && length > first.length ? Math.trunc(length) - first.length : 0;
    silt_put_property(bound, "length", rest, __Attribute.Configurable);
    silt_put_property(
      bound,
      "name",
      `bound ${typeof name === "string" ? name : ""}`,
      __Attribute.Configurable,
    );
    return bound;
  }
  // The source is not kept.
  toString(): string {
    const name = __shown(__dataOf(__callable(this), "name") ?? "");
    return silt_is_class(this) && !silt_is_built_in(this)
      ? `class ${name} { }`
      : `function ${name}() { [native code] }`;
  }
  [Symbol.hasInstance](value: unknown): boolean {
    return silt_inherits_from(value, this);
  }
}

class Reflect {
  static readonly [Symbol.toStringTag] = "Reflect";

  static apply(callee: unknown, receiver: unknown, values: unknown): unknown {
    return silt_apply(__callable(callee), receiver, __listOf(values));
  }
  static construct(callee: unknown, values: unknown, ...rest: unknown[]): object {
    const target = rest.length > 0 ? rest[0] : callee;
    if (!silt_is_constructor(target)) __throwAbout(target, "is not a constructor");
    return silt_construct_from(callee, __listOf(values), target);
  }
  static defineProperty(object: unknown, key: unknown, descriptor: unknown): boolean {
    return __define(
      __objectFor("Reflect.defineProperty", object),
      silt_property_key(key),
      __checkedDescriptor(descriptor),
    );
  }
  static deleteProperty(object: unknown, key: unknown): boolean {
    return silt_delete(__objectFor("Reflect.deleteProperty", object), key, false);
  }
  static get(object: unknown, key: unknown, ...rest: unknown[]): unknown {
    return silt_read(__objectFor("Reflect.get", object), key, rest.length > 0 ? rest[0] : object);
  }
  static set(object: unknown, key: unknown, value: unknown, ...rest: unknown[]): boolean {
    return silt_write_property(
      __objectFor("Reflect.set", object),
      key,
      value,
      rest.length > 0 ? rest[0] : object,
    );
  }
  static getOwnPropertyDescriptor(object: unknown, key: unknown): PropertyDescriptor | undefined {
    return __descriptorOf(
      __objectFor("Reflect.getOwnPropertyDescriptor", object),
      silt_property_key(key),
    );
  }
  static getPrototypeOf(object: unknown): object | null {
    return silt_prototype_of(__objectFor("Reflect.getPrototypeOf", object));
  }
  static setPrototypeOf(object: unknown, prototype: unknown): boolean {
    return __changePrototype(
      __objectFor("Reflect.setPrototypeOf", object),
      __checkedPrototype(prototype),
    );
  }
  static has(object: unknown, key: any): boolean {
    return key in __objectFor("Reflect.has", object);
  }
  static isExtensible(object: unknown): boolean {
    return __isExtensible(__objectFor("Reflect.isExtensible", object));
  }
  static preventExtensions(object: unknown): boolean {
    if (silt_is_proxy(object))
      return silt_ask_proxy(object, "preventExtensions", undefined, undefined);
    silt_close_object(__objectFor("Reflect.preventExtensions", object), __Attribute.Plain);
    return true;
  }
  static ownKeys(object: unknown): PropertyKey[] {
    return silt_own_keys(__objectFor("Reflect.ownKeys", object));
  }
}
