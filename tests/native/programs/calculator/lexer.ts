export enum TokenType {
  Number = "number",
  Name = "name",
  Operator = "operator",
  End = "end",
}

export interface Token {
  type: TokenType;
  text: string;
  position: number;
}

const isDigit = (c: string) => (c >= "0" && c <= "9") || c === ".";
const isLetter = (c: string) => c.toLowerCase() !== c.toUpperCase();

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  const take = (type: TokenType, test: (c: string) => boolean) => {
    const start = position++;
    while (position < source.length && test(source[position])) position++;
    tokens.push({ type, text: source.slice(start, position), position: start });
  };
  while (position < source.length) {
    const c = source[position];
    if (c === " ") position++;
    else if (isDigit(c)) take(TokenType.Number, isDigit);
    else if (isLetter(c)) take(TokenType.Name, isLetter);
    else if ("+-*/^()".includes(c)) take(TokenType.Operator, () => false);
    else throw new SyntaxError(`unexpected '${c}' at ${position}`);
  }
  return [...tokens, { type: TokenType.End, text: "", position }];
}
