declare function silt_parse_json(text: string): unknown;
declare function silt_write_json(
  holder: unknown,
  gap: unknown,
  prepare: unknown,
  preparesAll: boolean,
  keys: unknown,
): unknown;

function __withoutWrapper(value: any): unknown {
  const type = "__primitive" in value ? typeof value.__primitive : "symbol";
  return type === "symbol"
    ? value
    : type === "number"
      ? +value
      : type === "string"
        ? `${value}`
        : value.__primitive;
}

function __revived(holder: any, key: string, reviver: Function): unknown {
  const value = holder[key];
  const revive = (name: string) => {
    const item = __revived(value, name, reviver);
    if (item === undefined) silt_delete(value, name, false);
    else
      Reflect.defineProperty(value, name, {
        value: item,
        writable: true,
        enumerable: true,
        configurable: true,
      });
  };
  if (silt_is_array(value))
    for (let i = 0, length = silt_length_of(value); i < length; i++) revive(`${i}`);
  else if (silt_is_object(value)) for (const name of silt_object_keys(value)) revive(name);
  return silt_apply(reviver, holder, [key, value]);
}

function __throwJsonFault(text: string): never {
  "use rare";
  const reader = new __JsonReader(text);
  reader.value();
  reader.peek();
  reader.fail("Unexpected non-whitespace character after JSON");
}

function __listedKeys(given: unknown[]): string[] {
  "use rare";
  const keys = [];
  for (const item of __listOf(given)) {
    const type = typeof ("__primitive" in item ? item.__primitive : item);
    const key = type === "string" || type === "number" ? `${item}` : undefined;
    if (key !== undefined && !keys.includes(key)) __push(keys, key);
  }
  return keys;
}

class JSON {
  static readonly [Symbol.toStringTag] = "JSON";

  static parse(given: unknown, reviver: unknown): unknown {
    const text = `${given}`;
    const value = silt_parse_json(text);
    if (value === undefined) __throwJsonFault(text);
    return typeof reviver === "function" ? __revived({ "": value }, "", reviver) : value;
  }
  static stringify(value: unknown, replacer: unknown, given: unknown): string | undefined {
    const replaces = typeof replacer === "function";
    const keys = silt_is_array(replacer) ? __listedKeys(replacer) : undefined;
    const space = __withoutWrapper(given);
    const gap =
      typeof space === "number"
        ? silt_repeat(" ", silt_clamp(space, 10))
        : typeof space === "string"
          ? space.slice(0, 10)
          : "";
    function prepare(this: object, key: string, held: unknown, toJson: unknown): unknown {
      const converted = typeof toJson === "function" ? silt_apply(toJson, held, [key]) : held;
      return __withoutWrapper(replaces ? silt_apply(replacer, this, [key, converted]) : converted);
    }
    return silt_write_json({ "": value }, gap, prepare, replaces, keys);
  }
}
