class TypeVariable {
  private static count = 0;
  readonly id = TypeVariable.count++;
  instance: Type | null = null;
}

class TypeOperator {
  constructor(
    public name: string,
    public args: Type[] = [],
  ) {}
}

type Type = TypeVariable | TypeOperator;

function prune(t: Type): Type {
  return t instanceof TypeVariable && t.instance ? (t.instance = prune(t.instance)) : t;
}

function occurs(variable: TypeVariable, t: Type): boolean {
  const pruned = prune(t);
  return (
    pruned === variable ||
    (pruned instanceof TypeOperator && pruned.args.some((arg) => occurs(variable, arg)))
  );
}

function show(t: Type): string {
  t = prune(t);
  if (t instanceof TypeVariable) return "'" + String.fromCharCode(97 + t.id);
  return t.args.length ? `(${t.args.map(show).join(` ${t.name} `)})` : t.name;
}

function unify(left: Type, right: Type): void {
  const a = prune(left),
    b = prune(right);
  if (a === b) return;
  if (a instanceof TypeVariable) {
    if (occurs(a, b)) throw new TypeError("recursive type");
    a.instance = b;
  } else if (b instanceof TypeVariable) unify(b, a);
  else if (a.name !== b.name) throw new TypeError(`${show(a)} is not ${show(b)}`);
  else a.args.forEach((arg, i) => unify(arg, b.args[i]));
}

const arrow = (from: Type, to: Type) => new TypeOperator("->", [from, to]);
const [x, y, z] = [new TypeVariable(), new TypeVariable(), new TypeVariable()];
const int = new TypeOperator("int");
const problems: [Type, Type][] = [
  [arrow(x, y), arrow(int, arrow(z, x))],
  [z, y],
  [x, new TypeOperator("bool")],
];
for (const [a, b] of problems) {
  try {
    unify(a, b);
    console.log(show(a));
  } catch (e) {
    console.log(`${e}`);
  }
}
