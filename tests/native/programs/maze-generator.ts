enum Wall {
  None = 0,
  North = 1 << 0,
  East = 1 << 1,
  South = 1 << 2,
  West = 1 << 3,
  All = North | East | South | West,
}

const MOVES = [
  { dx: 0, dy: -1, wall: Wall.North, opposite: Wall.South },
  { dx: 1, dy: 0, wall: Wall.East, opposite: Wall.West },
  { dx: 0, dy: 1, wall: Wall.South, opposite: Wall.North },
  { dx: -1, dy: 0, wall: Wall.West, opposite: Wall.East },
];

function generate(width: number, height: number, seed: number): Wall[][] {
  const cells = new Array(height).fill(null).map(() => new Array<Wall>(width).fill(Wall.All));
  const trail = [{ x: 0, y: 0 }];
  while (trail.length) {
    const { x, y } = trail[trail.length - 1];
    const options = MOVES.filter(({ dx, dy }) => cells[y + dy]?.[x + dx] === Wall.All);
    if (options.length === 0) {
      trail.pop();
      continue;
    }
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const { dx, dy, wall, opposite } = options[(seed >>> 16) % options.length];
    cells[y][x] &= ~wall;
    cells[y + dy][x + dx] &= ~opposite;
    trail.push({ x: x + dx, y: y + dy });
  }
  return cells;
}

const maze = generate(12, 6, 99);
console.log(" _".repeat(12));
for (const row of maze)
  console.log(
    "|" +
      row.map((cell) => (cell & Wall.South ? "_" : " ") + (cell & Wall.East ? "|" : " ")).join(""),
  );
