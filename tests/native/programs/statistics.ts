export namespace Stats {
  export const mean = (xs: number[]) => xs.reduce((a, b) => a + b, 0) / xs.length;

  export function deviation(xs: number[]) {
    const m = mean(xs);
    return Math.sqrt(mean(xs.map((x) => (x - m) * (x - m))));
  }

  export function quantile(xs: number[], q: number) {
    const sorted = Float64Array.from(xs).sort();
    const position = (sorted.length - 1) * q,
      below = Math.floor(position);
    return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
  }

  export function regression(xs: number[], ys: number[]) {
    const slope = (mean(xs.map((x, i) => x * ys[i])) - mean(xs) * mean(ys)) / deviation(xs) ** 2;
    return { slope, intercept: mean(ys) - slope * mean(xs) };
  }
}

const heights = [1.47, 1.5, 1.52, 1.6, 1.65, 1.7, 1.83],
  masses = [52.2, 53.1, 54.5, 58.6, 61.3, 64.5, 104.5];
console.log(Stats.mean(masses), Stats.deviation(masses), Stats.mean([]));
console.log(
  [0, 0.25, 0.5, 1].map((q) => Stats.quantile(masses, q)),
  Stats.quantile([], 0.5),
);
console.log(Stats.regression(heights, masses));
