function measure<T>(
  label: string,
  work: () => T,
): { label: string; result: T; plausible: boolean } {
  const wall = Date.now(),
    start = performance.now();
  const result = work();
  const elapsed = performance.now() - start;
  return { label, result, plausible: elapsed >= 0 && wall > 1.6e12 && Number.isInteger(wall) };
}

function collatz(limit: number) {
  const lengths = new Map<number, number>([[1, 1]]);
  const length = (n: number): number => {
    let known = lengths.get(n);
    if (known == undefined) lengths.set(n, (known = 1 + length(n % 2 ? 3 * n + 1 : n / 2)));
    return known;
  };
  let best = 1;
  for (let n = 2; n < limit; n++) if (length(n) > length(best)) best = n;
  return [best, length(best)];
}

const ackermann = (m: number, n: number): number =>
  m === 0 ? n + 1 : ackermann(m - 1, n === 0 ? 1 : ackermann(m, n - 1));

console.log(measure("collatz", () => collatz(10000)));
console.log(measure("ackermann", () => ackermann(2, 300)));
console.log(
  measure("dice", () => Array.from({ length: 50 }, Math.random).every((r) => r >= 0 && r < 1)),
);
