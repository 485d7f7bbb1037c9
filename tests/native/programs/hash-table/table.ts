import { Entry } from "./entry";

export interface Dictionary<K, V> {
  set(key: K, value: V): void;
  get(key: K): V | null;
  delete(key: K): void;
  keys(): K[];
}

export class HashTable<K, V> implements Dictionary<K, V> {
  private size!: number;
  private buckets!: Entry<K, V>[][];
  private static readonly LOAD = 0.75;

  constructor() {
    this.reset(4);
  }

  private reset(capacity: number) {
    this.size = 0;
    this.buckets = [];
    for (let i = 0; i < capacity; i++) this.buckets[i] = [];
  }

  private bucket(key: K) {
    let hash = 0;
    for (let i = 0; i < String(key).length; i++)
      hash = ((hash << 5) - hash + String(key).charCodeAt(i)) | 0;
    return this.buckets[Math.abs(hash) % this.buckets.length];
  }

  set(key: K, value: V): void {
    if (this.size / this.buckets.length >= HashTable.LOAD) {
      const entries = this.buckets.flat();
      this.reset(this.buckets.length * 2);
      for (const entry of entries) this.set(entry.key, entry.value);
    }
    const found = this.bucket(key).find((entry) => entry.key === key);
    if (found) found.value = value;
    else {
      this.bucket(key).push(new Entry(key, value));
      this.size++;
    }
  }

  get(key: K): V | null {
    return this.bucket(key).find((entry) => entry.key === key)?.value ?? null;
  }

  delete(key: K): void {
    const bucket = this.bucket(key);
    const index = bucket.findIndex((entry) => entry.key === key);
    if (index >= 0) {
      bucket.splice(index, 1);
      this.size--;
    }
  }

  keys(): K[] {
    return this.buckets.flatMap((bucket) => bucket.map(({ key }) => key));
  }
}
