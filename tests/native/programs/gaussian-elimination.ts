const EPSILON = 1e-12;

function solve(coefficients: number[][], constants: number[]): number[] | "singular" {
  const m = coefficients.map((row, i) => [...row, constants[i]]);
  const n = m.length;
  for (let col = 0; col < n; col++) {
    let pivot = col;
    for (let r = col + 1; r < n; r++) if (Math.abs(m[r][col]) > Math.abs(m[pivot][col])) pivot = r;
    if (Math.abs(m[pivot][col]) < EPSILON) return "singular";
    [m[col], m[pivot]] = [m[pivot], m[col]];
    for (let r = 0; r < n; r++) {
      if (r === col) continue;
      const ratio = m[r][col] / m[col][col];
      m[r] = m[r].map((value, c) => value - ratio * m[col][c]);
    }
  }
  return m.map((row, i) => row[n] / row[i]);
}

for (const answer of [
  solve(
    [
      [2, 1, -1],
      [-3, -1, 2],
      [-2, 1, 2],
    ],
    [8, -11, -3],
  ),
  solve(
    [
      [1, 2],
      [2, 4],
    ],
    [3, 6],
  ),
]) {
  console.log(
    answer,
    typeof answer === "string" ? answer.length : answer.map((x) => x.toPrecision(4)),
  );
}
