// Dynamic programming over grids: sequence alignment and the cheapest seam through a picture.

let seed = 12345;
function random(limit: number): number {
  seed = (seed * 16807) % 2147483647;
  return seed % limit;
}

function randomSequence(length: number): string {
  let text = "";
  for (let i = 0; i < length; i++) text += "ACGT"[random(4)];
  return text;
}

function editDistance(a: string, b: string): number {
  const table: number[][] = Array.from({ length: a.length + 1 }, () =>
    new Array(b.length + 1).fill(0),
  );
  for (let i = 0; i <= a.length; i++) table[i][0] = i;
  for (let j = 0; j <= b.length; j++) table[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const change = a[i - 1] === b[j - 1] ? 0 : 1;
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + change,
      );
    }
  }
  return table[a.length][b.length];
}

function carveSeam(picture: number[][]): number {
  const cost = picture.map((row) => row.slice());
  const width = cost[0].length;
  for (let y = 1; y < cost.length; y++) {
    for (let x = 0; x < width; x++) {
      let best = cost[y - 1][x];
      if (x > 0) best = Math.min(best, cost[y - 1][x - 1]);
      if (x + 1 < width) best = Math.min(best, cost[y - 1][x + 1]);
      cost[y][x] += best;
    }
  }
  const total = Math.min(...cost[cost.length - 1]);
  let x = cost[cost.length - 1].indexOf(total);
  for (let y = cost.length - 1; y >= 0; y--) {
    const above = cost[y][x] - picture[y][x];
    picture[y].splice(x, 1);
    if (y > 0) x = cost[y - 1].indexOf(above, Math.max(x - 1, 0));
  }
  return total;
}

let distances = 0;
for (let pair = 0; pair < 100; pair++)
  distances += editDistance(randomSequence(600), randomSequence(600));

const picture = Array.from({ length: 300 }, () => Array.from({ length: 500 }, () => random(256)));
let seams = 0;
for (let round = 0; round < 150; round++) seams += carveSeam(picture);

console.log(`grid-paths ${distances} ${seams}`);
