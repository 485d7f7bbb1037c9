// An array that its own map() shortens leaves holes in the result.
const popped = [1, 2, 3, 4, 5];
const sums = popped.map((n) => n + popped.pop()!);
console.log(sums, sums.length, sums[4], 4 in sums);

const shifted = ["a", "b", "c", "d"];
console.log(shifted.map((text) => text + shifted.shift()));

const spliced = [{ id: 1 }, { id: 2 }, { id: 3 }];
console.log(spliced.map((item) => item.id + spliced.splice(1, 2).length));

const cleared = [0.5, 1.5, 2.5];
const halves = cleared.map((n) => {
  cleared.length = 0;
  return n / 2;
});
console.log(halves, halves.join("|"));

const refilled = [1, 2, 3, 4];
console.log(
  refilled.map((n, i) => {
    if (i === 0) refilled.length = 2;
    if (i === 1) refilled.push(30);
    return n * 2;
  }),
);
