class Item<K, V> {
  prev: Item<K, V> = this;
  next: Item<K, V> = this;
  constructor(
    public key?: K,
    public value?: V,
  ) {}

  unlink() {
    this.prev.next = this.next;
    this.next.prev = this.prev;
    return this;
  }

  insertAfter(anchor: Item<K, V>) {
    this.prev = anchor;
    this.next = anchor.next;
    anchor.next.prev = this;
    anchor.next = this;
  }
}

class RecentList<K, V> {
  private sentinel = new Item<K, V>();
  private index = new Map<K, Item<K, V>>();
  constructor(private capacity = 3) {}

  touch(key: K, value: V): void {
    const item = this.index.get(key)?.unlink() ?? new Item(key, value);
    item.insertAfter(this.sentinel);
    this.index.set(key, item);
    if (this.index.size > this.capacity) this.index.delete(this.sentinel.prev.unlink().key!);
  }

  forEach(callback: (value: V, key: K) => void) {
    for (let item = this.sentinel.next; item !== this.sentinel; item = item.next)
      callback(item.value!, item.key!);
  }
}

const recent = new RecentList<string, { opened: number }>();
for (let i = 0; i < 2000; i++) recent.touch("doc" + ((i * i) % 7), { opened: i });
recent.forEach((value, key) => console.log(key, value));
