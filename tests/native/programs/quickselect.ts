function partition(a: number[], low: number, high: number): number {
  const pivot = a[high];
  let store = low;
  for (let i = low; i < high; i++) {
    if (a[i] < pivot) {
      const t = a[i];
      a[i] = a[store];
      a[store++] = t;
    }
  }
  a[high] = a[store];
  a[store] = pivot;
  return store;
}

function select(a: number[], k: number, low = 0, high = a.length - 1): number {
  if (k < 0 || k >= a.length) throw new RangeError("k is outside the array");
  const at = partition(a, low, high);
  return at === k ? a[k] : at < k ? select(a, k, at + 1, high) : select(a, k, low, at - 1);
}

function lowerBound<T>(sorted: ReadonlyArray<T>, isBefore: (item: T) => boolean): number {
  let lo = 0,
    hi = sorted.length;
  while (lo < hi) {
    const mid = (lo + hi) >>> 1;
    isBefore(sorted[mid]) ? (lo = mid + 1) : (hi = mid);
  }
  return lo;
}

const sample = [9, 1, 8, 2, 7, 3, 6, 4, 5];
console.log([0, 4, 8].map((k) => select(sample.slice(), k)));
console.log(
  lowerBound([1, 3, 3, 5], (n) => n < 3),
  lowerBound(["ant", "bee", "cow"], (s) => s < "cat"),
);
try {
  select(sample, 9);
} catch (e) {
  console.log(String(e));
}
