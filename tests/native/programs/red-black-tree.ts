enum Color {
  Red,
  Black,
}

class Entry<K, V> {
  color = Color.Red;
  left: Entry<K, V> | null = null;
  right: Entry<K, V> | null = null;
  constructor(
    readonly key: K,
    public value: V,
  ) {}
}

class SortedMap<K extends string | number, V> {
  root: Entry<K, V> | null = null;

  private static isRed<K, V>(e: Entry<K, V> | null): boolean {
    return e !== null && e.color === Color.Red;
  }

  put(key: K, value: V) {
    this.root = this.insert(this.root, key, value);
    this.root.color = Color.Black;
  }

  get(key: K): V | null {
    let e = this.root;
    while (e && e.key !== key) e = key < e.key ? e.left : e.right;
    return e && e.value;
  }

  private insert(h: Entry<K, V> | null, key: K, value: V): Entry<K, V> {
    if (h === null) return new Entry(key, value);
    if (key < h.key) h.left = this.insert(h.left, key, value);
    else if (key > h.key) h.right = this.insert(h.right, key, value);
    else h.value = value;
    if (SortedMap.isRed(h.right) && !SortedMap.isRed(h.left)) {
      const x: Entry<K, V> = h.right!;
      [h.right, x.left, x.color, h.color] = [x.left, h, h.color, Color.Red];
      h = x;
    }
    if (SortedMap.isRed(h.left) && SortedMap.isRed(h.left!.left)) {
      const x: Entry<K, V> = h.left!;
      [h.left, x.right, x.color, h.color] = [x.right, h, h.color, Color.Red];
      h = x;
    }
    if (SortedMap.isRed(h.left) && SortedMap.isRed(h.right)) {
      h.color = Color.Red;
      h.left!.color = h.right!.color = Color.Black;
    }
    return h;
  }
}

const letters = new SortedMap<string, number>();
[..."SEARCHEXAMPLE"].forEach((c, i) => letters.put(c, i));
console.log(letters.get("E"), letters.get("Z"), letters.root?.key, Color[letters.root!.color]);
const squares = new SortedMap<number, number[]>();
for (let i = 0; i < 200; i++) squares.put(i, [i, i * i]);
console.log(squares.get(150), squares.root!.key);
