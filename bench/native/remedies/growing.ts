// One queue for the whole run: every link stays until the end.
import { Queue } from "./queue";

const queue = new Queue();
let total = 0;
for (let round = 0; round < 5000; round++) {
  for (let i = 0; i < 1000; i++) queue.add(i);
  for (let i = 0; i < 1000; i++) total += queue.take();
}
console.log(total);
