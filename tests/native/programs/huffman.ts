type Leaf = { symbol: string; weight: number };
type Branch = { left: Code; right: Code; weight: number };
type Code = Leaf | Branch;

const isLeaf = (node: Code): node is Leaf => "symbol" in node;

function buildTree(text: string): Code {
  const counts = new Map<string, number>();
  for (const ch of text) counts.set(ch, (counts.get(ch) || 0) + 1);
  const forest: Code[] = Array.from(counts, ([symbol, weight]) => ({ symbol, weight }));
  while (forest.length > 1) {
    const [left, right] = forest.sort((a, b) => a.weight - b.weight).splice(0, 2);
    forest.push({ left, right, weight: left.weight + right.weight });
  }
  return forest[0];
}

function codes(node: Code, prefix = "", table: Record<string, string> = {}) {
  if (isLeaf(node)) table[node.symbol] = prefix;
  else {
    codes(node.left, prefix + "0", table);
    codes(node.right, prefix + "1", table);
  }
  return table;
}

function decode(bits: string, root: Code): string {
  let out = "",
    node = root;
  for (const bit of bits) {
    if ("left" in node) node = bit === "0" ? node.left : node.right;
    if (isLeaf(node)) {
      out += node.symbol;
      node = root;
    }
  }
  return out;
}

const message = "she sells 7 sea shells";
const tree = buildTree(message);
const table = codes(tree);
const bits = message
  .split("")
  .map((c) => table[c])
  .join("");
console.log(table, bits.length, decode(bits, tree));
