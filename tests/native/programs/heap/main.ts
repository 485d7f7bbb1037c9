import { MaxHeap, MinHeap } from "./heap.ts";

const low = new MaxHeap(),
  high = new MinHeap();
const medians = [5, 15, 1, 3, 8, 7, 9, 10, 20, 2].map((n) => {
  low.push(n);
  high.push(low.pop());
  if (high.size > low.size) low.push(high.pop());
  return low.size > high.size ? low.peek()! : (low.peek()! + high.peek()!) / 2;
});
console.log(medians);
console.log(new MinHeap().peek());
