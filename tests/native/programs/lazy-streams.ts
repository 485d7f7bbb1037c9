class Stream<T> {
  private cached?: Stream<T>;
  constructor(
    readonly head: T,
    private readonly rest: () => Stream<T>,
  ) {}

  static iterate<T>(seed: T, next: (value: T) => T): Stream<T> {
    return new Stream(seed, () => Stream.iterate(next(seed), next));
  }

  get tail(): Stream<T> {
    return (this.cached ??= this.rest());
  }
  map<U>(f: (value: T) => U): Stream<U> {
    return new Stream(f(this.head), () => this.tail.map(f));
  }

  filter(keep: (value: T) => boolean): Stream<T> {
    let at: Stream<T> = this;
    while (!keep(at.head)) at = at.tail;
    return new Stream(at.head, () => at.tail.filter(keep));
  }

  take(count: number): T[] {
    return count <= 1 ? [this.head] : [this.head, ...this.tail.take(count - 1)];
  }
}

const sieve = (s: Stream<number>): Stream<number> =>
  new Stream(s.head, () => sieve(s.tail.filter((n) => n % s.head !== 0)));

console.log(sieve(Stream.iterate(2, (n) => n + 1)).take(30));
console.log(
  Stream.iterate([0, 1], ([a, b]) => [b, a + b])
    .map((pair) => pair[0])
    .filter((n) => n % 2 === 0)
    .take(6),
);
console.log(
  Stream.iterate("a", (s) => s + s.length)
    .map((s) => s.toUpperCase())
    .take(4),
);
