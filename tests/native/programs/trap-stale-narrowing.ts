interface Slot {
  content: string | number | null;
}

function swapOut(slot: Slot) {
  slot.content = 42;
}

const slot: Slot = { content: "text" };
if (typeof slot.content === "string") {
  console.log(slot.content.length);
  swapOut(slot);
  console.log(slot.content, `${slot.content}`);
}

const prices = new Map<string, number>([["tea", 2]]);
const missing = prices.get("coffee")!;
console.log(missing, missing === undefined, missing * 2);

interface Link {
  next: Link | null;
  id: number;
}
const lonely: Link = { next: null, id: 1 };
try {
  console.log(lonely.next!.id);
} catch (e) {
  console.log(e instanceof TypeError);
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "number") return value.toFixed(1);
  if (typeof value === "string") return value.toUpperCase();
  if (Array.isArray(value)) return `list of ${value.length}`;
  return value instanceof Map ? `map of ${value.size}` : typeof value;
}

console.log([1, "a", null, [1, 2], prices, lonely, true, describe].map(describe));
