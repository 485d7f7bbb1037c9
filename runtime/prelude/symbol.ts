// Symbols.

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
