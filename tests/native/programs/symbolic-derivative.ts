type Expr = number | string | ["+" | "*", Expr, Expr];

function simplify(op: "+" | "*", a: Expr, b: Expr): Expr {
  if (typeof a === "number" && typeof b === "number") return op === "+" ? a + b : a * b;
  if (op === "*" && (a === 0 || b === 0)) return 0;
  const neutral = op === "+" ? 0 : 1;
  return a === neutral ? b : b === neutral ? a : [op, a, b];
}

function derive(e: Expr, by: string): Expr {
  if (typeof e === "number") return 0;
  if (typeof e === "string") return e === by ? 1 : 0;
  const [op, a, b] = e;
  if (op === "+") return simplify("+", derive(a, by), derive(b, by));
  return simplify("+", simplify("*", derive(a, by), b), simplify("*", a, derive(b, by)));
}

const infix = (e: Expr): string =>
  typeof e === "object" ? `(${infix(e[1])} ${e[0]} ${infix(e[2])})` : `${e}`;

let f: Expr = ["+", ["*", "x", ["*", "x", "x"]], ["*", 5, ["*", "x", "y"]]];
while (f !== 0) {
  console.log(infix(f));
  f = derive(f, "x");
}
console.log(derive(["*", "x", ["+", "x", "y"]], "x"));
