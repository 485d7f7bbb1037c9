interface World {
  tick: number;
  cells: number[][];
  name: string;
  origin: { seed: number };
}

function fresh(w: World): World {
  return {
    tick: w.tick + 1,
    cells: w.cells.map((row) => row.map((n) => (n * 3 + 1) % 17)),
    name: w.name.slice(-4) + w.tick,
    origin: { seed: w.origin.seed },
  };
}

function sharing(w: World): World {
  const [first, ...others] = w.cells;
  return { ...w, tick: w.tick + 1, cells: [...others, first.map((n) => n + 1)] };
}

const sometimes = (w: World) => (w.tick % 3 === 2 ? (w.tick++, w) : fresh(w));
const start = (): World => ({
  tick: 0,
  cells: [
    [1, 2],
    [3, 4],
    [5, 6],
  ],
  name: "w",
  origin: { seed: 9 },
});

let a = start();
for (let i = 0; i < 100; i++) a = fresh(a);
let b = start();
for (let i = 0; i < 100; i++) b = sharing(b);
let c = start();
for (let i = 0; i < 100; i++) c = sometimes(c);
let d = start();
let previous = d,
  keptRow = d.cells[0];
for (let i = 0; i < 100; i++) {
  previous = d;
  d = fresh(d);
  if (i === 50) keptRow = d.cells[1];
}
for (const world of [a, b, c, d, previous]) console.log(JSON.stringify(world));
console.log(keptRow);
