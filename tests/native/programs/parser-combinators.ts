type Result<T> = { value: T; rest: string } | null;
type Parser<T> = (input: string) => Result<T>;

const satisfy =
  (test: (c: string) => boolean): Parser<string> =>
  (input) =>
    input && test(input[0]) ? { value: input[0], rest: input.slice(1) } : null;
const char = (expected: string) => satisfy((c) => c === expected);
const pure =
  <T>(value: T): Parser<T> =>
  (rest) => ({ value, rest });
const or =
  <T>(a: Parser<T>, b: Parser<T>): Parser<T> =>
  (input) =>
    a(input) ?? b(input);

function bind<A, B>(parser: Parser<A>, next: (value: A) => Parser<B>): Parser<B> {
  return (input) => {
    const result = parser(input);
    return result && next(result.value)(result.rest);
  };
}

function many1<T>(parser: Parser<T>): Parser<T[]> {
  return bind(parser, (first) =>
    bind(or(many1(parser), pure<T[]>([])), (others) => pure([first, ...others])),
  );
}

function chain(
  operand: Parser<number>,
  symbol: string,
  apply: (a: number, b: number) => number,
): Parser<number> {
  const more = (left: number): Parser<number> =>
    or(
      bind(char(symbol), () => bind(operand, (right) => more(apply(left, right)))),
      pure(left),
    );
  return bind(operand, more);
}

const integer = bind(many1(satisfy((c) => "0123456789".includes(c))), (digits) =>
  pure(Number(digits.join(""))),
);
const group: Parser<number> = bind(char("("), () =>
  bind(sum, (value) => bind(char(")"), () => pure(value))),
);
const sum: Parser<number> = chain(
  chain(or(integer, group), "*", (a, b) => a * b),
  "+",
  (a, b) => a + b,
);

for (const input of ["12+3*4", "(1+2)*(3+4)!", "x", ""]) console.log(sum(input));
