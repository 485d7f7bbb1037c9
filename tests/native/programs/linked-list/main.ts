import { LinkedList } from "./list";

const numbers = new LinkedList<number>().append(1).append(2).append(3).append(4);
numbers.reverse();
console.log(numbers.toArray(), numbers.removeAt(1), numbers.length);
const words = new LinkedList<string>();
for (const word of "the quick brown fox".split(" ")) words.append(word);
console.log(words.removeAt(0), words.toArray().join("-"));
try {
  words.removeAt(7);
} catch (error) {
  console.log((error as Error).message);
}
