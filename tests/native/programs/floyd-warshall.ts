const INF = Infinity;
const weights = [
  [0, 3, INF, 7],
  [8, 0, 2, INF],
  [5, INF, 0, 1],
  [2, INF, INF, 0],
];

function allPairs(matrix: number[][]) {
  const dist = matrix.map((row) => row.slice());
  const next = matrix.map((row) => row.map((w, j) => (isFinite(w) ? j : null)));
  for (const k of dist.keys())
    for (const i of dist.keys())
      for (const j of dist.keys()) {
        if (dist[i][k] + dist[k][j] < dist[i][j]) {
          dist[i][j] = dist[i][k] + dist[k][j];
          next[i][j] = next[i][k];
        }
      }
  const route = (from: number, to: number): number[] => {
    const hop = next[from][to];
    return from === to ? [to] : hop === null ? [] : [from].concat(route(hop, to));
  };
  return { dist, route };
}

const result = allPairs(weights);
console.log(weights);
console.log(result.dist);
console.log(result.route(1, 0), result.route(0, 3));
