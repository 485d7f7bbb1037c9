interface Link {
  value: number;
  next: Link | null;
}

export class Queue {
  private first: Link | null = null;
  private last: Link | null = null;

  add(value: number): void {
    const link: Link = { value, next: null };
    if (this.last === null) this.first = link;
    else this.last.next = link;
    this.last = link;
  }

  take(): number {
    const link = this.first!;
    this.first = link.next;
    if (this.first === null) this.last = null;
    return link.value;
  }
}
