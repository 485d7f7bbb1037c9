type Avl = { key: number; height: number; left: Avl | null; right: Avl | null };

const height = (n: Avl | null) => n?.height ?? 0;
const balance = (n: Avl) => height(n.left) - height(n.right);

function update(n: Avl): Avl {
  n.height = 1 + Math.max(height(n.left), height(n.right));
  return n;
}

function rotate(n: Avl, toward: "left" | "right"): Avl {
  const away = toward === "left" ? "right" : "left";
  const pivot = n[away] as Avl;
  n[away] = pivot[toward];
  pivot[toward] = update(n);
  return update(pivot);
}

function insert(n: Avl | null, key: number): Avl {
  if (n == null) return { key, height: 1, left: null, right: null };
  if (key < n.key) n.left = insert(n.left, key);
  else n.right = insert(n.right, key);
  update(n);
  if (balance(n) > 1) {
    if (balance(n.left!) < 0) n.left = rotate(n.left!, "left");
    return rotate(n, "right");
  }
  if (balance(n) < -1) {
    if (balance(n.right!) > 0) n.right = rotate(n.right!, "right");
    return rotate(n, "left");
  }
  return n;
}

const show = (n: Avl | null): string => (n ? `(${show(n.left)} ${n.key} ${show(n.right)})` : ".");

let root: Avl | null = null;
for (const key of [10, 20, 30, 40, 50, 25]) root = insert(root, key);
console.log(show(root));
console.log(root);
for (let i = 0; i < 1000; i++) root = insert(root, (i * 7919) % 1009);
console.log("height", height(root));
