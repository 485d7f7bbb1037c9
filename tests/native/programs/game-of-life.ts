type Grid = boolean[][];

const parse = (rows: string[]): Grid => rows.map((row) => [...row].map((c) => c === "#"));
const draw = (grid: Grid) =>
  grid.map((row) => row.map((alive) => (alive ? "█" : ".")).join("")).join("\n");

function neighbours(grid: Grid, r: number, c: number): number {
  let count = 0;
  for (let dr = -1; dr <= 1; dr++)
    for (let dc = -1; dc <= 1; dc++)
      if ((dr || dc) && grid[r + dr] && grid[r + dr][c + dc]) count++;
  return count;
}

const step = (grid: Grid): Grid =>
  grid.map((row, r) =>
    row.map((alive, c) => {
      const n = neighbours(grid, r, c);
      return n === 3 || (alive && n === 2);
    }),
  );

let world = parse([".#......", "..#.....", "###.....", "........", "........", "........"]);
const seen = new Map<string, number>();
let generation = 0;
while (!seen.has(draw(world))) {
  seen.set(draw(world), generation++);
  world = step(world);
}
console.log(`repeats after ${generation} generations`);
console.log([...seen.keys()][8]);
console.log(world[5]);
