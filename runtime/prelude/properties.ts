// Symbols, and properties with attributes.

let __symbolCount = 0;
const __sharedSymbols: Symbol[] = [];

// As a key, a symbol is a string that starts with U+FFFF, which is no character. The runtime knows that, and that
// the description is the first field.
class Symbol {
  __description: string | undefined;
  __key: string;

  constructor(description: string | undefined) {
    this.__description = description;
    this.__key = `\uffff${__symbolCount++} ${description ?? ""}`;
  }
  static __call(description?: unknown): Symbol {
    return new Symbol(description === undefined ? undefined : `${description}`);
  }
  static for(name: string): Symbol {
    for (const known of __sharedSymbols) if (known.__description === `${name}`) return known;
    const symbol = new Symbol(`${name}`);
    __push(__sharedSymbols, symbol);
    return symbol;
  }
  get description(): string | undefined {
    return this.__description;
  }
  toString(): string {
    return `Symbol(${this.__description ?? ""})`;
  }
}

function __toKey(object: unknown): string {
  return object instanceof Symbol
    ? __only(object, Symbol).__key
    : __toText(__without(object, Symbol));
}

// An object holds one of these in place of a value. Only a program that defines properties looks out for them.
// The runtime knows the order of the first four fields.
class __Property {
  __isEnumerable: boolean;
  __getter: Function | undefined;
  __setter: Function | undefined;
  __value: unknown;
  __isWritable: boolean;
  __isConfigurable: boolean;

  constructor(descriptor: PropertyDescriptor) {
    this.__isEnumerable = !!descriptor.enumerable;
    this.__getter = descriptor.get;
    this.__setter = descriptor.set;
    this.__value = descriptor.value;
    this.__isWritable = !!descriptor.writable;
    this.__isConfigurable = !!descriptor.configurable;
  }
  __read(receiver: unknown): unknown {
    return this.__getter === undefined ? this.__value : __apply(this.__getter, receiver, []);
  }
}

// What an object is to hold for a descriptor.
function __property(object: unknown, key: unknown, descriptor: PropertyDescriptor): unknown {
  if (!__isObject(object)) throw new TypeError("Object.defineProperty called on non-object");
  const isComplete = descriptor.enumerable !== undefined && descriptor.configurable !== undefined;
  if (!isComplete && silt_has(object, key))
    silt_stop("TypeError: Changing some of a property's attributes is not supported");
  return descriptor.enumerable && descriptor.writable && descriptor.configurable
    ? descriptor.value
    : new __Property(descriptor);
}

// Tells whether it has dealt with the assignment.
function __writeProperty(object: unknown, key: unknown, value: unknown): boolean {
  const held = __held(object, key);
  if (!(held instanceof __Property)) return false;
  const property = __only(held, __Property);
  if (property.__setter !== undefined) {
    __apply(property.__setter, object, [value]);
    return true;
  }
  if (property.__getter !== undefined)
    throw new TypeError(`Cannot set property ${key} of #<Object> which has only a getter`);
  if (!property.__isWritable)
    throw new TypeError(`Cannot assign to read only property '${key}' of object '#<Object>'`);
  if (silt_has(object, key)) property.__value = value;
  return silt_has(object, key);
}
