const ORDER = 4;

class Page {
  constructor(
    public keys: number[] = [],
    public children: Page[] = [],
  ) {}

  get isLeaf(): boolean {
    return this.children.length === 0;
  }

  insert(key: number): { middle: number; sibling: Page } | undefined {
    let slot = this.keys.filter((k) => k < key).length;
    if (this.isLeaf) this.keys.splice(slot, 0, key);
    else {
      const split = this.children[slot].insert(key);
      if (split) {
        this.keys.splice(slot, 0, split.middle);
        this.children.splice(++slot, 0, split.sibling);
      }
    }
    if (this.keys.length < ORDER) return;
    const sibling = new Page(this.keys.splice(ORDER / 2 + 1), this.children.splice(ORDER / 2 + 1));
    return { middle: this.keys.pop()!, sibling };
  }
}

let root = new Page();
for (let i = 1; i <= 25; i++) {
  const split = root.insert((i * 11) % 26);
  if (split !== undefined) root = new Page([split.middle], [root, split.sibling]);
}
for (let level = [root]; level.length; level = level.flatMap((page) => page.children)) {
  console.log(level.map((page) => `[${page.keys}]`).join(" "));
}
