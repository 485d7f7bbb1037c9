type Arc = readonly [from: number, to: number, cost: number];
type Outcome = { ok: true; distances: number[] } | { ok: false; reason: string };

function bellmanFord(size: number, arcs: Arc[], source: number): Outcome {
  const distances = Array<number>(size).fill(Infinity);
  distances[source] = 0;
  for (let round = 0; round < size; round++) {
    let changed = false;
    for (const [from, to, cost] of arcs) {
      if (distances[from] + cost < distances[to]) {
        distances[to] = distances[from] + cost;
        changed = true;
      }
    }
    if (!changed) return { ok: true, distances };
  }
  return { ok: false, reason: "negative cycle" };
}

const arcs: Arc[] = [
  [0, 1, 4],
  [0, 2, 5],
  [1, 3, 3],
  [2, 1, -3],
  [3, 4, 2],
];
for (const outcome of [bellmanFord(6, arcs, 0), bellmanFord(5, [...arcs, [4, 2, -9]], 0)]) {
  console.log(outcome);
  console.log(
    outcome.ok ? outcome.distances.filter(Number.isFinite).length : outcome.reason.toUpperCase(),
  );
}
