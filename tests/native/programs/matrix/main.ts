import { Matrix } from "./matrix";

console.log(
  Matrix.from([
    [1, 1],
    [1, 0],
  ])
    .pow(70)
    .at(0, 1),
);
const wide = Matrix.from([
  [1, 2, 3],
  [4, 5, 6.5],
]);
wide.row(0).fill(-1);
console.log(wide.multiply(wide.transposed));
try {
  wide.multiply(wide);
} catch (e: unknown) {
  if (e instanceof Error) console.log(e.message);
}
