import { tokenize } from "./lexer";
import { Expr, Parser } from "./parser";

const functions: Record<string, (x: number) => number> = {
  sqrt: Math.sqrt,
  abs: Math.abs,
  "-": (x) => -x,
};

function evaluate(e: Expr): number {
  switch (e.kind) {
    case "number":
      return e.value;
    case "call":
      if (!(e.name in functions)) throw new ReferenceError(`${e.name} is not defined`);
      return functions[e.name](evaluate(e.argument));
    case "binary": {
      const a = evaluate(e.left),
        b = evaluate(e.right);
      return e.op === "+"
        ? a + b
        : e.op === "-"
          ? a - b
          : e.op === "*"
            ? a * b
            : e.op === "/"
              ? a / b
              : Math.pow(a, b);
    }
  }
}

for (const line of [
  "1 + 2 * 3",
  "2^3^2",
  "sqrt(2) / -4",
  "1/0",
  "0.1+0.2",
  "(1 + 2",
  "3 $ 4",
  "log 2",
]) {
  try {
    console.log(line, "=", evaluate(new Parser(tokenize(line)).expression()));
  } catch (e) {
    const { name, message } = e as Error;
    console.log(line, "fails with", name, message);
  }
}
