import { SEPARATOR } from "./paths";

export abstract class Entry {
  parent: Folder | null = null;
  constructor(public name: string) {}
  abstract get size(): number;
  get path(): string {
    return this.parent ? this.parent.path + SEPARATOR + this.name : "";
  }
  lines(): string[] {
    return [`${this.name} (${this.size})`];
  }
}

export class File extends Entry {
  constructor(
    name: string,
    private content = "",
  ) {
    super(name);
  }
  get size() {
    return this.content.length;
  }
}

export class Folder extends Entry {
  readonly children = new Map<string, Entry>();
  get size() {
    let total = 0;
    this.children.forEach((child) => (total += child.size));
    return total;
  }

  add<E extends Entry>(entry: E): E {
    entry.parent?.children.delete(entry.name);
    entry.parent = this;
    this.children.set(entry.name, entry);
    return entry;
  }

  override lines(): string[] {
    const below = Array.from(this.children.values()).flatMap((child) => child.lines());
    return super.lines().concat(below.map((line) => "  " + line));
  }
}
