import BinarySearchTree, { type Comparator } from "./tree.js";

const ascending: Comparator<number> = (a, b) => a - b;
const tree = new BinarySearchTree(ascending);
[50, 30, 70, 20, 40, 60, 80, 30].forEach((n) => tree.insert(n));
tree.remove(50);
tree.remove(20);
console.log(tree.inOrder());

const people = new BinarySearchTree<{ name: string; age: number }>((a, b) => a.age - b.age);
people.insert({ name: "Ines", age: 41 });
people.insert({ name: "Omar", age: 23 });
people.insert({ name: "Wei", age: 35 });
console.log(people.inOrder());
