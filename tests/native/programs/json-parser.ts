type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

class JsonReader {
  private at = 0;
  constructor(private readonly text: string) {}

  private peek(): string {
    while (this.text[this.at] === " ") this.at++;
    return this.text.charAt(this.at);
  }

  private eat(token: string): boolean {
    this.peek();
    if (!this.text.startsWith(token, this.at)) return false;
    this.at += token.length;
    return true;
  }

  value(): Json {
    if (this.eat("null")) return null;
    if (this.eat("true")) return true;
    if (this.eat("false")) return false;
    if (this.eat('"'))
      return this.text.slice(this.at, (this.at = this.text.indexOf('"', this.at) + 1) - 1);
    if (this.eat("[")) {
      const items: Json[] = [];
      while (!this.eat("]")) {
        items.push(this.value());
        this.eat(",");
      }
      return items;
    }
    if (this.eat("{")) {
      const fields: Record<string, Json> = {};
      while (!this.eat("}")) {
        const key = this.value() as string;
        this.eat(":");
        fields[key] = this.value();
        this.eat(",");
      }
      return fields;
    }
    const start = this.at;
    while (this.at < this.text.length && "+-.eE0123456789".includes(this.text[this.at])) this.at++;
    if (start === this.at) throw new SyntaxError(`Unexpected token at ${start}`);
    return +this.text.slice(start, this.at);
  }
}

function depth(json: Json): number {
  if (json === null || typeof json !== "object") return 0;
  return 1 + Math.max(0, ...(Array.isArray(json) ? json : Object.values(json)).map(depth));
}

const parsed = new JsonReader(
  '{"name": "silt", "tags": ["a", 1e3, null, [true, {}]], "2": -0.5, "deep": {"er": {"est": {"x": 1}}}}',
).value();
console.log(parsed, depth(parsed));
console.log(JSON.stringify(parsed));
console.log(JSON.stringify(parsed, null, 2));
