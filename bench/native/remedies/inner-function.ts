// Each round owns its queue, so the links go when the call returns.
import { Queue } from "./queue";

function runRound(): number {
  const queue = new Queue();
  let total = 0;
  for (let i = 0; i < 1000; i++) queue.add(i);
  for (let i = 0; i < 1000; i++) total += queue.take();
  return total;
}

let total = 0;
for (let round = 0; round < 5000; round++) total += runRound();
console.log(total);
