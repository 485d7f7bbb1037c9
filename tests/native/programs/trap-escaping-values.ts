interface Box {
  items: number[];
  label: string;
}

let lastSeen: Box | undefined;
const registry: Box[] = [];

function make(n: number): Box {
  return { items: [n, n + 1], label: "box" + n };
}
function remember(box: Box): number {
  lastSeen = box;
  return box.items.length;
}
function pick(a: Box, b: Box, first: boolean) {
  return first ? a : b;
}
function donate(from: Box, to: Box) {
  to.items = from.items;
}

function busy(): number {
  let noise = 0;
  for (let i = 0; i < 200; i++) noise += make(i).label.length;
  return noise;
}

function work(keeper: Box): number[] {
  let survivor = keeper;
  for (let i = 0; i < 10; i++) {
    const local = make(i * 100);
    if (i === 2) remember(local);
    if (i === 4) donate(local, keeper);
    if (i === 6) registry.push(pick(local, keeper, true));
    survivor = pick(local, survivor, i === 8);
    busy();
  }
  return survivor.items;
}

const keeper = make(1);
const result = work(keeper);
busy();
keeper.items.push(-1);
console.log(lastSeen, keeper, registry, result);
