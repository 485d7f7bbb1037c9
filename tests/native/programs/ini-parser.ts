type Setting = string | number | boolean | string[];

class ParseError extends Error {
  line: number;
  constructor(message: string, line: number) {
    super(message);
    this.line = line;
    Object.setPrototypeOf(this, ParseError.prototype);
  }
}

function coerce(text: string): Setting {
  if (text === "true" || text === "false") return text === "true";
  if (text.includes(",")) return text.split(",").map((part) => part.trim());
  return text !== "" && !isNaN(Number(text)) ? Number(text) : text;
}

function parseIni(source: string) {
  const sections: Record<string, Record<string, Setting>> = {};
  let current: Record<string, Setting> | undefined;
  source.split("\n").forEach((raw, index) => {
    const line = raw.split(";", 1)[0].trim();
    if (!line) return;
    if (line.startsWith("[") && line.endsWith("]")) {
      current = sections[line.slice(1, -1)] = {};
      return;
    }
    const [key, ...value] = line.split("=");
    if (!current || !value.length)
      throw new ParseError("expected key=value inside a section", index + 1);
    current[key.trim()] = coerce(value.join("=").trim());
  });
  return sections;
}

console.log(
  parseIni(
    "[server]\nport = 0x1F90 ; hex\nhosts = a, b\nlog-level=debug\n\n[flags]\nfast=true\nquery=a=b\nempty=",
  ),
);
try {
  parseIni("[a]\nx=1\noops");
} catch (e) {
  if (e instanceof ParseError) console.log(e.name, e.line, e.message);
}
