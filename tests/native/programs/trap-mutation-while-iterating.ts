const queue = [1];
for (const n of queue) if (n < 20) queue.push(n * 2, n * 3);
console.log(queue.length, queue.at(-1));

const fixed = [1, 2, 3];
fixed.forEach((n) => fixed.push(n * 10));
console.log(fixed);

const shrinking = ["a", "b", "c", "d", "e"];
const visited: string[] = [];
for (const item of shrinking) {
  visited.push(item);
  shrinking.shift();
}
console.log(visited, shrinking);

const ages = new Map([
  ["a", 1],
  ["b", 2],
  ["c", 3],
]);
const order: string[] = [];
for (const [key, value] of ages) {
  order.push(key);
  ages.delete(key);
  if (key === "a") ages.delete("b");
  if (value < 40) ages.set(key + "+", value * 3);
}
console.log(order.join(" "), ages.size);

const pending = new Set([1, 2, 3]);
let steps = 0;
pending.forEach((n) => {
  steps++;
  if (n === 2) {
    pending.clear();
    pending.add(9);
  }
});
console.log(steps, pending);
