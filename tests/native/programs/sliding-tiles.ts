type Row = [number, number, number, number];
type Move = "left" | "right" | "up" | "down";

const transpose = <T>(grid: T[][]): T[][] => grid[0].map((_, c) => grid.map((row) => row[c]));
const flip = <T>(grid: T[][]) => grid.map((row) => row.toReversed());

function slide(row: number[]): number[] {
  const tiles = row.filter((n) => n);
  for (let i = 0; i + 1 < tiles.length; i++)
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, tiles[i] * 2);
  return tiles.concat(Array(row.length - tiles.length).fill(0));
}

const moves: Record<Move, (grid: number[][]) => number[][]> = {
  left: (g) => g.map(slide),
  right: (g) => flip(moves.left(flip(g))),
  up: (g) => transpose(moves.left(transpose(g))),
  down: (g) => transpose(moves.right(transpose(g))),
};

const empty: Row = [0, 0, 0, 0];
let grid: number[][] = [[2, 0, 0, 2], [...empty], [...empty], [...empty]];
let turns = 0;
game: while (true) {
  for (const name of ["left", "down", "right", "up"] as Move[]) {
    const next = moves[name](grid);
    if (next.toString() === grid.toString()) continue;
    const free = next.flat().flatMap((n, i) => (n ? [] : [i]));
    const spot = free[(turns++ * 7) % free.length];
    next[spot >> 2][spot & 3] = 2;
    grid = next;
    continue game;
  }
  break;
}
console.log(turns, grid);
