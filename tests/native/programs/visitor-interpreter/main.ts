import { Binary, Let, Literal, Variable, Visitor } from "./ast";

type Value = number | string;

class Evaluator implements Visitor<Value> {
  private scopes: Array<[string, Value]> = [];
  visitLiteral(node: Literal) {
    return node.value;
  }
  visitVariable(node: Variable) {
    return this.scopes.findLast(([name]) => name === node.name)![1];
  }
  visitBinary(node: Binary): Value {
    const a = node.left.accept<Value>(this),
      b = node.right.accept<Value>(this);
    if (typeof a === "number" && typeof b === "number") return node.op === "+" ? a + b : a * b;
    return node.op === "+" ? `${a}${b}` : String(a).repeat(Number(b));
  }
  visitLet(node: Let): Value {
    this.scopes.push([node.name, node.init.accept<Value>(this)]);
    try {
      return node.body.accept<Value>(this);
    } finally {
      this.scopes.pop();
    }
  }
}

const printer: Visitor<string> = {
  visitLiteral: (n) => JSON.stringify(n.value),
  visitVariable: (n) => n.name,
  visitBinary: (n) => `(${n.left.accept(printer)} ${n.op} ${n.right.accept(printer)})`,
  visitLet(n) {
    return `let ${n.name} = ${n.init.accept(this)} in ${n.body.accept(this)}`;
  },
};

const program = new Let(
  "n",
  new Binary(new Literal(1), "+", new Literal(2)),
  new Binary(new Literal("ab"), "*", new Variable("n")),
);
console.log(program.accept(printer), "=>", program.accept(new Evaluator()));
console.log(program);
