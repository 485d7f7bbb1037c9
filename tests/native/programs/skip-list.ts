const MAX_LEVEL = 6;
let seed = 42;

function random(): number {
  seed = (seed * 1103515245 + 12345) % 2147483648;
  return seed / 2147483648;
}

interface Tower {
  key: number;
  forward: Array<Tower | null>;
}

const tower = (key: number, levels: number): Tower => ({ key, forward: Array(levels).fill(null) });
const head = tower(Number.NEGATIVE_INFINITY, MAX_LEVEL);

function predecessors(key: number): Tower[] {
  const path = new Array<Tower>(MAX_LEVEL);
  let at = head;
  for (let level = MAX_LEVEL - 1; level >= 0; level--) {
    let next;
    while ((next = at.forward[level]) && next.key < key) at = next;
    path[level] = at;
  }
  return path;
}

function insert(key: number) {
  let levels = 1;
  while (levels < MAX_LEVEL && random() < 0.5) levels++;
  const node = tower(key, levels);
  predecessors(key)
    .slice(0, levels)
    .forEach((before, level) => {
      node.forward[level] = before.forward[level];
      before.forward[level] = node;
    });
}

for (let i = 0; i < 20; i++) insert(Math.floor(random() * 100));
for (let level = MAX_LEVEL - 1; level >= 0; level--) {
  let line = `L${level}:`;
  for (let at = head.forward[level]; at; at = at.forward[level]) line += " " + at.key;
  console.log(line);
}
