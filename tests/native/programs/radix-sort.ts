function countingPass(values: number[], place: number): number[] {
  const counts = Array(10).fill(0);
  const output = new Array(values.length);
  const digit = (n: number) => Math.floor(n / place) % 10;
  values.forEach((n) => counts[digit(n)]++);
  for (let d = 1; d < 10; d++) counts[d] += counts[d - 1];
  for (let i = values.length - 1; i >= 0; i--) output[--counts[digit(values[i])]] = values[i];
  return output;
}

function radixSort(values: number[]): number[] {
  const largest = Math.max(...values);
  for (let place = 1; place <= largest; place *= 10) values = countingPass(values, place);
  return values;
}

function bucketSort(values: number[], count = 5): number[] {
  const buckets: number[][] = [...Array(count)].map(() => []);
  for (const v of values) buckets[Math.trunc(v * count)].push(v);
  return ([] as number[]).concat(...buckets.map((b) => b.sort((x, y) => x - y)));
}

console.log(radixSort([170, 45, 75, 90, 802, 24, 2, 66]));
console.log(radixSort([]));
console.log(bucketSort([0.42, 0.32, 0.93, 0.05, 0.37, 0.47, 0.51]));
console.log(radixSort(Array.from({ length: 120 }, (_, i) => (i * 7331) % 10007)));
