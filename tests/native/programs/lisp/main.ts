import { Environment, print, Procedure, Sym, Value } from "./values";

function read(tokens: string[]): Value {
  const token = tokens.shift()!;
  if (token !== "(") return isNaN(Number(token)) ? new Sym(token) : Number(token);
  const list: Value[] = [];
  while (tokens[0] !== ")") list.push(read(tokens));
  tokens.shift();
  return list;
}

function evaluate(x: Value, env: Environment): Value {
  if (x instanceof Sym) return env.lookup(x.name);
  if (!Array.isArray(x)) return x;
  const [head, ...rest] = x;
  switch (head instanceof Sym ? head.name : "") {
    case "quote":
      return rest[0];
    case "if":
      return evaluate(evaluate(rest[0], env) !== false ? rest[1] : rest[2], env);
    case "define":
      env.define((rest[0] as Sym).name, evaluate(rest[1], env));
      return rest[0];
    case "lambda":
      return (args) => {
        const inner = new Environment(env);
        (rest[0] as Sym[]).forEach((parameter, i) => inner.define(parameter.name, args[i]));
        return evaluate(rest[1], inner);
      };
    default:
      return (evaluate(head, env) as Procedure)(rest.map((arg) => evaluate(arg, env)));
  }
}

const globals = new Environment();
globals.define("+", (args) => (args as number[]).reduce((a, b) => a + b, 0));
globals.define("-", ([a, b]) => (a as number) - (b as number));
globals.define("<", ([a, b]) => (a as number) < (b as number));
globals.define("cons", ([a, b]) => [a, ...(b as Value[])]);
const source = `(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))) (fib 15)
(define adder (lambda (n) (lambda (x) (+ x n)))) (adder 1) ((adder 3) 4) (cons (< 1 2) (quote (a (b 2)))) oops`;
const tokens = source
  .replaceAll("(", " ( ")
  .replaceAll(")", " ) ")
  .replaceAll("\n", " ")
  .split(" ")
  .filter(Boolean);
try {
  while (tokens.length) console.log(print(evaluate(read(tokens), globals)));
} catch (e) {
  console.log("error:", (e as Error).message);
}
