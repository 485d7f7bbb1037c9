class Range implements Iterable<number> {
  constructor(
    private from: number,
    private to: number,
    private step = 1,
  ) {}

  [Symbol.iterator](): Iterator<number> {
    let next = this.from;
    return {
      next: (): IteratorResult<number> => {
        if (next >= this.to) return { done: true, value: undefined };
        next += this.step;
        return { done: false, value: next - this.step };
      },
    };
  }
}

function total(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

console.log([...new Range(0, 5)], Array.from(new Range(0, 1, 0.25)));
console.log(
  total(new Range(1, 101)),
  total([1, 2]),
  total(new Set([3, 3, 4])),
  total(new Map([["a", 9]]).values()),
);
const letters = new Set("abc").values();
for (let step = letters.next(); !step.done; step = letters.next()) console.log(step.value);
