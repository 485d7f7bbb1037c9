const maze = `
S..#......
.#.#.####.
.#...#....
.####..##.
......#..E`
  .trim()
  .split("\n")
  .map((line) => line.split(""));

interface Point {
  x: number;
  y: number;
}
interface Step extends Point {
  cost: number;
  estimate: number;
  parent?: Step;
}

function locate(mark: string): Point {
  const y = maze.findIndex((row) => row.includes(mark));
  return { x: maze[y].indexOf(mark), y };
}

const manhattan = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function search(start: Point, goal: Point): Step | null {
  const open: Step[] = [{ ...start, cost: 0, estimate: manhattan(start, goal) }];
  const closed = new Set<string>();
  while (open.length > 0) {
    open.sort((a, b) => a.estimate - b.estimate);
    const here = open.shift() as Step;
    if (manhattan(here, goal) === 0) return here;
    closed.add([here.x, here.y].join());
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const x = here.x + dx,
        y = here.y + dy;
      if ((maze[y]?.[x] ?? "#") === "#" || closed.has(`${x},${y}`)) continue;
      open.push({
        x,
        y,
        cost: here.cost + 1,
        estimate: here.cost + 1 + manhattan({ x, y }, goal),
        parent: here,
      });
    }
  }
  return null;
}

const end = search(locate("S"), locate("E"));
for (let step = end?.parent; step?.parent; step = step.parent) maze[step.y][step.x] = "*";
console.log(maze.map((row) => row.join("")).join("\n"));
console.log("length", end?.cost);
