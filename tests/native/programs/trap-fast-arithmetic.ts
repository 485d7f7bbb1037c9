// Each fast path for integers, beside the values that must leave it.
const specials = [0, -0, 1, -1, 7, -7, 0.5, -2.5, 2 ** 31, -(2 ** 32), 2 ** 32 + 1, 2 ** 53, 1e19, -1e300, Infinity, NaN];

for (const a of specials) {
  const row: unknown[] = [];
  for (const b of [0, -0, 3, -3, 1.5, 2 ** 40, NaN]) {
    row.push(Math.min(a, b), Math.max(a, b), a % b, Math.floor(a / b), (a * 31 + b) | 0, (a - b) >>> 0);
  }
  console.log(row.map((x) => (Object.is(x, -0) ? "-0" : String(x))).join(" "), specials[a]);
}

for (let a = -7; a <= 7; a += 2) {
  for (let b = 1; b < 4; b++) {
    console.log(Math.floor(a / b), Math.floor(a / -b), Math.min(a, b), Math.max(a, b, 2), Math.abs(a), Math.ceil(a));
  }
}

function hash(text: string, extra: number): number {
  let result = 7;
  for (let i = 0; i < text.length + extra; i++) result = (result * 31 + text.charCodeAt(i)) | 0;
  return result;
}
console.log(hash("a rather long line of text", 0), hash("past the end", 1));

const words = new Int32Array([2147483647, -2147483648, 5]);
for (let i = 0; i <= words.length; i++) {
  console.log((words[i] + words[0]) | 0, (words[i] * words[0]) | 0, (words[i] * 65599 - 1) >>> 0);
}

function search(sorted: number[], wanted: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (sorted[middle] === wanted) return middle;
    if (sorted[middle] < wanted) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}
console.log([0, 1, 4, 9, 10].map((n) => search([1, 3, 5, 7, 9], n)), search([], 1));

const bodies = [{ mass: 1 }, { mass: 0.25 }];
for (const body of bodies) console.log(body.mass * 2, body, JSON.stringify({ ...body }));
