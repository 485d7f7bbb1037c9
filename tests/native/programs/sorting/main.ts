import * as sorts from "./index";

const input = Array.from({ length: 14 }, (_, i) => ((i * 37) % 23) - 9);
const algorithms: Record<string, (values: number[]) => number[]> = {
  bubble: sorts.bubbleSort,
  shell: sorts.shellSort,
  merge: sorts.mergeSort,
  quick: sorts.functionalSort,
};
for (const [name, sort] of Object.entries(algorithms))
  console.log(name.padEnd(8), sort([...input]).join(" "));
console.log(sorts.shellSort(["pear", "Apple", "fig"]));
console.log(input);
