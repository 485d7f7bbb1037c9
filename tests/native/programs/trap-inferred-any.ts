function pascal(rows: number) {
  const triangle = [];
  for (let r = 0; r < rows; r++) {
    const row = Array(r + 1).fill(1);
    for (let c = 1; c < r; c++) row[c] = triangle[r - 1][c - 1] + triangle[r - 1][c];
    triangle.push(row);
  }
  return triangle;
}

function reachable(edges: number[][], size: number) {
  const adjacent = new Array(size);
  for (let i = 0; i < size; i++) adjacent[i] = new Set();
  for (const [from, to] of edges) adjacent[from].add(to);
  const seen = new Set();
  const visit = (node: number) => {
    if (!seen.has(node)) {
      seen.add(node);
      adjacent[node].forEach(visit);
    }
  };
  visit(0);
  return seen;
}

function longest(words: string[]) {
  let best;
  let bestLength = null;
  for (const word of words)
    if (bestLength === null || word.length > bestLength) {
      best = word;
      bestLength = word.length;
    }
  return best;
}

const memo = Array.from(Array(3), () => Array(2));
memo[1][1] = "set";
console.log(
  pascal(5),
  reachable(
    [
      [0, 2],
      [2, 3],
      [1, 0],
    ],
    4,
  ),
  longest(["a", "ccc", "bb"]),
  longest([]),
  memo,
);
