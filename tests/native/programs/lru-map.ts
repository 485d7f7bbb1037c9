class LruCache<K, V> {
  private readonly entries = new Map<K, V>();
  hits = 0;
  misses = 0;

  constructor(
    private capacity: number,
    private onEvict?: (key: K, value: V) => void,
  ) {}

  fetch(key: K, load: (key: K) => V): V {
    let value = this.entries.get(key);
    if (value === undefined) {
      this.misses++;
      value = load(key);
    } else {
      this.hits++;
      this.entries.delete(key);
    }
    this.entries.set(key, value);
    if (this.entries.size > this.capacity) {
      const oldest = this.entries.keys().next().value as K;
      this.onEvict?.(oldest, this.entries.get(oldest)!);
      this.entries.delete(oldest);
    }
    return value;
  }

  dump() {
    return this.entries;
  }
}

const evicted: string[] = [];
const pages = new LruCache<number, string>(3, (key, page) => evicted.push(`${key}:${page}`));
for (const id of [1, 2, 3, 1, 4, 5, 1, 2]) pages.fetch(id, (n) => "p".repeat(n));
console.log(pages.dump(), evicted, { hits: pages.hits, misses: pages.misses });
const lengths = new LruCache<string, number>(2);
console.log(["a", "bb", "a", "ccc"].map((s) => lengths.fetch(s, (k) => k.length)));
