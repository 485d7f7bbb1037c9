import { Token, TokenType } from "./lexer";

export type Expr =
  | { kind: "number"; value: number }
  | { kind: "call"; name: string; argument: Expr }
  | { kind: "binary"; op: string; left: Expr; right: Expr };

const PRECEDENCE: Record<string, number> = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };

export class Parser {
  private index = 0;
  constructor(private tokens: Token[]) {}

  expression(minimum = 1): Expr {
    let left = this.primary();
    while (PRECEDENCE[this.tokens[this.index].text] >= minimum) {
      const op = this.tokens[this.index++].text;
      left = {
        kind: "binary",
        op,
        left,
        right: this.expression(PRECEDENCE[op] + (op === "^" ? 0 : 1)),
      };
    }
    return left;
  }

  private primary(): Expr {
    const token = this.tokens[this.index++];
    if (token.type === TokenType.Number) return { kind: "number", value: parseFloat(token.text) };
    if (token.type === TokenType.Name || token.text === "-")
      return { kind: "call", name: token.text, argument: this.primary() };
    if (token.text !== "(") this.fail(token);
    const inner = this.expression();
    if (this.tokens[this.index++].text !== ")") this.fail(this.tokens[this.index - 1]);
    return inner;
  }

  private fail({ type, position }: Token): never {
    throw new SyntaxError(`unexpected ${type} at ${position}`);
  }
}
