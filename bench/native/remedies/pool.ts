// One queue for the whole run, whose links are indices and are used again.
class Queue {
  private values: number[] = [];
  private next: number[] = [];
  private unused: number[] = [];
  private first = -1;
  private last = -1;

  add(value: number): void {
    const link = this.unused.pop() ?? this.values.length;
    this.values[link] = value;
    this.next[link] = -1;
    if (this.last < 0) this.first = link;
    else this.next[this.last] = link;
    this.last = link;
  }

  take(): number {
    const link = this.first;
    this.first = this.next[link];
    if (this.first < 0) this.last = -1;
    this.unused.push(link);
    return this.values[link];
  }
}

const queue = new Queue();
let total = 0;
for (let round = 0; round < 5000; round++) {
  for (let i = 0; i < 1000; i++) queue.add(i);
  for (let i = 0; i < 1000; i++) total += queue.take();
}
console.log(total);
