// Code that is compiled for whole numbers, with the values that must leave that way.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
}
const odd = [7, -3, 2.5, -0, 2 ** 45, NaN, "4", null, undefined, 5n, { valueOf: () => 6 }];
const each = (action) => console.log(odd.map((value) => attempt(() => action(value))));

function mix(a, b, c) {
  for (let round = 0; round < 5; round++) {
    const next = (a + (b ^ c) + (c >>> 3) + round) | 0;
    c = b;
    b = a;
    a = next;
    if ((a & 7) === 3) break;
  }
  return [a, b, c].join();
}
each((value) => mix(value, 11, 12));
each((value) => mix(1, 2, value));

// Each way out of a loop leaves the variables with their last values.
function exits(at, list, way) {
  const seen = [];
  outer: for (const pass of [1, 2]) {
    while (at < 12) {
      seen.push(list[at + 1], list[at - 1], at & 1);
      at += 2;
      if (way === "break") break;
      if (way === "outer") break outer;
      if (way === "continue") continue outer;
      if (way === "return") return [at, pass, seen.length];
    }
  }
  return [at, seen.join()];
}
for (const way of ["break", "outer", "continue", "return", "none"])
  console.log(way, ...[1, 0.5, "1"].flatMap((at) => exits(at, [..."abcdefghijklm"], way)));

// A variable that the loop gives a fraction, or the value of one that has one.
function drifts(a, b, c) {
  let bits = 0;
  do {
    bits ^= (a & 3) + (b & 3) + (c << 1) + (b >> 1);
    a = b;
    b = c;
    c /= 2;
  } while (c > 0.2);
  return [a, b, c, bits];
}
console.log(drifts(1, 2, 3));

// The terms of a truncated sum are converted in their order.
const order = [];
const term = (value) => ({ valueOf: () => (order.push(value), value) });
const read = (value) => (order.push("read"), value);
console.log((read(term(1)) + read(term(2)) + read(3) + read(term(4))) | 0, order.join());
each((value) => (value + 1 + 2 ** 31) >>> 0);
each((value) => (1 + 2 + value + 0.5 + 0.5) | 0);

// Lengths and elements are usually whole.
each((length) => {
  const like = { length, 6: "six", 3: "three", 1.5: "half" };
  return [
    !like.length,
    3 < like.length,
    like.length === 7,
    like[like.length - 1],
    like.length >= "ab".length,
  ].join();
});
console.log(
  { length: Infinity }.length <= { length: Infinity }.length,
  { length: "10" }.length < { length: "9" }.length,
);
for (const list of [Uint8Array, Int32Array, Uint32Array, Uint8ClampedArray, Float64Array, Array].map(
  (type) => new type(3),
)) {
  for (let i = 0; i < 4; i++) list[i] = ((i - 1) << 30) | 300;
  const bits = [];
  for (let i = 0; i < 5; i++) bits.push(list[i] >>> 1, (list[i] + list[0] + 1) | 0);
  console.log(list.join(), bits.join(), list.fill(-0, 1, 2).fill(0, 2, 3)[1]);
}

const view = new DataView(new ArrayBuffer(8));
for (const type of ["Int8", "Uint8", "Int16", "Uint16", "Int32", "Uint32", "Float32", "Float64"]) {
  view[`set${type}`](0, -70000.5, true);
  console.log(
    type,
    view[`get${type}`](0, true),
    view[`get${type}`](0),
    attempt(() => view[`set${type}`](-1, 0)),
  );
}

// Bigints on both sides of each limb's edge.
const edges = [0n, 31n, 32n, 63n, 64n, 95n, 96n].flatMap((bits) => [
  2n ** bits,
  -(2n ** bits),
  2n ** bits - 1n,
]);
let digest = 0n;
for (const a of edges)
  for (const b of edges)
    for (const result of [a + b, a - b, a * b, a ^ b, a & b, a | b, a >> 33n, a >> 127n, b && a % b])
      digest = (digest * 31n + BigInt(String(result).length) + result) % (2n ** 127n - 1n);
console.log(digest, edges.map((n) => n - 1n === --n).includes(false));
