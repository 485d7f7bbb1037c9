class RingBuffer<T> {
  private slots: (T | undefined)[];
  private start = 0;
  private used = 0;

  constructor(readonly capacity: number) {
    this.slots = new Array(capacity);
  }

  write(item: T): T | undefined {
    const at = (this.start + this.used) % this.capacity;
    const dropped = this.slots[at];
    this.slots[at] = item;
    if (this.used < this.capacity) this.used++;
    else this.start = (this.start + 1) % this.capacity;
    return dropped;
  }

  read(): T {
    if (!this.used) throw new Error("Buffer underflow");
    const item = this.slots[this.start] as T;
    this.slots[this.start] = undefined;
    this.start = (this.start + 1) % this.capacity;
    this.used--;
    return item;
  }
}

const ring = new RingBuffer<number>(4);
ring.write(1);
console.log(ring);
for (let i = 2; i <= 6; i++) console.log(i, "dropped", ring.write(i));
try {
  while (true) console.log(ring.read());
} catch (e) {
  console.log(e instanceof Error ? e.message : "unknown");
}
console.log(ring);
