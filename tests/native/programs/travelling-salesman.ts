const cities = [
  [0, 0],
  [4, 9],
  [7, 2],
  [12, 8],
  [3, 4],
  [9, 11],
  [13, 1],
  [1, 12],
  [8, 6],
].map(([x, y]) => ({ x, y }));
const n = cities.length;
const dist = cities.map((a) => cities.map((b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)));

const memo: (number | undefined)[][] = Array.from({ length: 1 << n }, () => []);

function best(visited: number, at: number): number {
  if (visited === (1 << n) - 1) return dist[at][0];
  const known = memo[visited][at];
  if (known !== undefined) return known;
  let shortest = Number.MAX_VALUE;
  for (let next = 0; next < n; next++) {
    if ((visited >> next) & 1) continue;
    shortest = Math.min(shortest, dist[at][next] + best(visited | (1 << next), next));
  }
  return (memo[visited][at] = shortest);
}

function greedy(): number[] {
  const tour = [0];
  while (tour.length < n) {
    const from = dist[tour[tour.length - 1]];
    tour.push(
      [...cities.keys()]
        .filter((c) => !tour.includes(c))
        .reduce((a, b) => (from[b] < from[a] ? b : a)),
    );
  }
  return tour;
}

console.log(best(1, 0), greedy().join(">"));
