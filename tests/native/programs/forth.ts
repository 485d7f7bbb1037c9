type Word = () => void;

function createForth() {
  const stack: number[] = [];
  const pop = (): number => {
    if (stack.length === 0) throw new Error("stack underflow");
    return stack.pop() as number;
  };
  const binary =
    (f: (a: number, b: number) => number): Word =>
    () => {
      const b = pop();
      stack.push(f(pop(), b));
    };
  const words = new Map<string, Word>([
    ["+", binary((a, b) => a + b)],
    ["*", binary((a, b) => a * b)],
    ["mod", binary((a, b) => a % b)],
    [
      "dup",
      () => {
        const top = pop();
        stack.push(top, top);
      },
    ],
    ["swap", () => void stack.push(pop(), pop())],
  ]);

  function compile(token: string): Word {
    const known = words.get(token.toLowerCase());
    if (known) return known;
    const value = Number.parseInt(token);
    if (Number.isNaN(value)) throw new Error(`unknown word ${token}`);
    return () => stack.push(value);
  }

  return {
    stack,
    interpret(line: string) {
      const tokens = line.split(" ");
      if (tokens[0] !== ":") return tokens.map(compile).forEach((word) => word());
      const body = tokens.slice(2, -1).map(compile);
      words.set(tokens[1], () => {
        for (const word of body) word();
      });
    },
  };
}

const forth = createForth();
for (const line of [
  ": square dup * ;",
  ": square square 1 + ;",
  "3 SQUARE 4 swap",
  "-7 3 mod",
  "frob",
  "+ + +",
]) {
  try {
    forth.interpret(line);
    console.log(line, "=>", forth.stack);
  } catch (err: any) {
    console.log(line, "=>", err.message);
  }
}
