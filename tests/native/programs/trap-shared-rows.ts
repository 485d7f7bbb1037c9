const aliased: number[][] = new Array(3).fill(new Array(2).fill(0));
aliased[0][1] = 7;
console.log(aliased);

const original = { name: "a", scores: [1, 2], nested: { level: 1 } };
const shallow = { ...original };
shallow.name = "b";
shallow.scores.push(3);
shallow.nested = { level: 2 };
console.log(original, shallow);

function grow(list: number[], again: number[]) {
  for (let i = 0; i < 40; i++) list.push(again[again.length - 1] + 1);
  list = [];
  list.push(-1);
}

const numbers = [0];
const copy = numbers.slice();
grow(numbers, numbers);
console.log(numbers.length, numbers[40], copy);

const sorted = [3, 1, 2];
const same = sorted.sort();
same.reverse().push(...same);
console.log(sorted, same === sorted, sorted.slice() === sorted);
