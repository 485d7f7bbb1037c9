function solve(n: number): number[][] {
  const solutions: number[][] = [];
  const columns = new Set<number>(),
    rising = new Set<number>(),
    falling = new Set<number>();
  const placed: number[] = [];
  (function place(row: number): void {
    if (row === n) {
      solutions.push(Array.from(placed));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || rising.has(row + col) || falling.has(row - col)) continue;
      columns.add(col);
      rising.add(row + col);
      falling.add(row - col);
      placed.push(col);
      place(row + 1);
      columns.delete(col);
      rising.delete(row + col);
      falling.delete(row - col);
      placed.pop();
    }
  })(0);
  return solutions;
}

for (let n = 1; n <= 7; n++) console.log("%d queens: %d solutions", n, solve(n).length);
const [first] = solve(6);
console.log(first.map((col) => ".".repeat(col) + "Q" + ".".repeat(5 - col)).join("\n"));
