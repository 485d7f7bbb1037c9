export class ListNode<T> {
  constructor(
    public value: T,
    public next: ListNode<T> | null = null,
  ) {}
}

export class LinkedList<T> {
  private head: ListNode<T> | null = null;
  private count = 0;

  get length(): number {
    return this.count;
  }

  append(value: T): this {
    const node = new ListNode(value);
    if (!this.head) this.head = node;
    else {
      let last = this.head;
      while (last.next) last = last.next;
      last.next = node;
    }
    this.count++;
    return this;
  }

  removeAt(index: number): T | undefined {
    if (index < 0 || index >= this.count) throw new RangeError(`index ${index} is out of range`);
    let previous: ListNode<T> | null = null;
    let current = this.head;
    for (let i = 0; i < index; i++) {
      previous = current;
      current = current!.next;
    }
    if (previous) previous.next = current!.next;
    else this.head = current!.next;
    this.count--;
    return current?.value;
  }

  reverse(): void {
    let previous: ListNode<T> | null = null;
    while (this.head) {
      const next: ListNode<T> | null = this.head.next;
      this.head.next = previous;
      previous = this.head;
      this.head = next;
    }
    this.head = previous;
  }

  toArray(): T[] {
    const values: T[] = [];
    for (let node = this.head; node !== null; node = node.next) values.push(node.value);
    return values;
  }
}
