export abstract class Heap<T> {
  protected items: T[] = [];
  protected abstract before(a: T, b: T): boolean;

  get size() {
    return this.items.length;
  }
  peek(): T | undefined {
    return this.items[0];
  }

  push(item: T): void {
    let i = this.items.push(item) - 1;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (!this.before(this.items[i], this.items[parent])) break;
      this.swap(i, parent);
      i = parent;
    }
  }

  pop(): T {
    if (this.size === 0) throw new Error("heap is empty");
    this.swap(0, this.size - 1);
    const top = this.items.pop()!;
    for (let i = 0; ;) {
      let best = i;
      for (const child of [2 * i + 1, 2 * i + 2])
        if (child < this.size && this.before(this.items[child], this.items[best])) best = child;
      if (best === i) return top;
      this.swap(i, best);
      i = best;
    }
  }

  private swap(i: number, j: number) {
    [this.items[i], this.items[j]] = [this.items[j], this.items[i]];
  }
}

export class MinHeap extends Heap<number> {
  protected before(a: number, b: number) {
    return a < b;
  }
}

export class MaxHeap extends Heap<number> {
  protected before(a: number, b: number) {
    return a > b;
  }
}
