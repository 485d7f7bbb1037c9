export type Comparator<T> = (a: T, b: T) => number;

class TreeNode<T> {
  left?: TreeNode<T>;
  right?: TreeNode<T>;
  constructor(public data: T) {}
}

export default class BinarySearchTree<T> {
  private root: TreeNode<T> | undefined;
  constructor(private readonly compare: Comparator<T>) {}

  insert(data: T): void {
    const into = (node?: TreeNode<T>): TreeNode<T> => {
      if (!node) return new TreeNode(data);
      const order = this.compare(data, node.data);
      if (order < 0) node.left = into(node.left);
      else if (order > 0) node.right = into(node.right);
      return node;
    };
    this.root = into(this.root);
  }

  remove(data: T): void {
    this.root = this.removeFrom(this.root, data);
  }

  private removeFrom(node: TreeNode<T> | undefined, data: T): TreeNode<T> | undefined {
    if (!node) return undefined;
    const order = this.compare(data, node.data);
    if (order < 0) node.left = this.removeFrom(node.left, data);
    else if (order > 0) node.right = this.removeFrom(node.right, data);
    else if (!node.left || !node.right) return node.left ?? node.right;
    else {
      let least = node.right;
      while (least.left) least = least.left;
      node.data = least.data;
      node.right = this.removeFrom(node.right, least.data);
    }
    return node;
  }

  inOrder(node = this.root, out: T[] = []): T[] {
    if (node?.left) this.inOrder(node.left, out);
    if (node) out.push(node.data);
    if (node?.right) this.inOrder(node.right, out);
    return out;
  }
}
