export class PriorityQueue<T> {
  private entries: Array<{ item: T; priority: number }> = [];

  enqueue(item: T, priority: number): void {
    const at = this.entries.findIndex((e) => e.priority > priority);
    if (at === -1) this.entries.push({ item, priority });
    else this.entries.splice(at, 0, { item, priority });
  }

  dequeue(): T | undefined {
    return this.entries.shift()?.item;
  }
  isEmpty(): boolean {
    return !this.entries.length;
  }
}
