// A program of any size: modules with classes, maps, callbacks and errors, which share a few helpers.
// usage: node large.mjs LINES FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const shared = `export class Refusal extends Error {}
export function check(holds: boolean, what: string): void {
  if (!holds) throw new Refusal("not " + what);
}
export function total<T>(items: T[], weigh: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += weigh(item);
  return sum;
}
`;

/** @param {number} n */
const part = (n) => `import { check, Refusal, total } from "./shared";
${n === 0 ? "const before = (count: number) => count;" : `import { describe as before } from "./part${n - 1}";`}

interface Item {
  name: string;
  price: number;
  tags: string[];
}

class Shelf {
  private items = new Map<string, Item>();
  constructor(readonly limit: number) {}
  add(item: Item): void {
    if (this.items.size >= this.limit) throw new RangeError("no room for " + item.name);
    this.items.set(item.name, item);
  }
  cheapest(count: number): Item[] {
    return [...this.items.values()].filter((item) => item.price > 0).slice(0, count);
  }
}

function parse(line: string): Item {
  const [name, price, ...tags] = line.split(",");
  check(price !== undefined, "a line of part ${n}");
  return { name: name.trim(), price: Number(price), tags };
}

function checksum(text: string): number {
  let sum = ${n};
  for (let i = 0; i < text.length; i++) {
    sum = (sum * 31 + text.charCodeAt(i)) % 65521;
  }
  return sum;
}

export function describe(count: number): number {
  const shelf = new Shelf(${3 + (n % 5)});
  let failures = 0;
  for (let i = 0; i < count; i++) {
    try {
      shelf.add(parse(\`item \${i},\${i * ${n + 1}},new\`));
    } catch (error) {
      failures += error instanceof Refusal ? 2 : 1;
    }
  }
  const items = shelf.cheapest(3);
  return total(items, (item) => item.price + checksum(item.name)) + failures;
}

console.log(\`part ${n}: \${describe(6) + before(1)}\`);
`;

/** The program's files by name. The entry is main.ts. @param {number} lines */
export function largeProgram(lines) {
  const parts = Array.from({ length: Math.ceil(lines / part(0).split("\n").length) }, (_, n) => part(n));
  return {
    "shared.ts": shared,
    "main.ts": parts.map((_, n) => `import "./part${n}";\n`).join(""),
    ...Object.fromEntries(parts.map((text, n) => [`part${n}.ts`, text])),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [lines, folder] = process.argv.slice(2);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(largeProgram(Number(lines))))
    writeFileSync(join(folder, name), text);
}
