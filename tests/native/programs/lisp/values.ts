export class Sym {
  constructor(readonly name: string) {}
}

export type Procedure = (args: Value[]) => Value;
export type Value = number | boolean | Sym | Procedure | Value[];

export class Environment {
  private bindings = new Map<string, Value>();
  constructor(private outer?: Environment) {}

  define(name: string, value: Value) {
    this.bindings.set(name, value);
  }

  lookup(name: string): Value {
    const value = this.bindings.get(name) ?? this.outer?.lookup(name);
    if (value === undefined) throw new Error("unbound symbol " + name);
    return value;
  }
}

export function print(value: Value): string {
  if (Array.isArray(value)) return "(" + value.map(print).join(" ") + ")";
  if (value instanceof Sym) return value.name;
  if (typeof value === "function") return "#<procedure>";
  return typeof value === "boolean" ? (value ? "#t" : "#f") : value.toString();
}
