console.log([10, 9, 1, 100, -1, 2.5].sort());
console.log(
  [true, false, true].sort(),
  ["b", undefined, "a"].sort(),
  [
    [2, 1],
    [1, 10],
    [1, 9],
  ].sort(),
);
console.log(new Int16Array([10, 9, -1, 40000]).sort(), new Float32Array([0.5, NaN, -0, 0]).sort());

const runners = Array.from({ length: 40 }, (_, id) => ({ id, heat: (id * 7) % 3 }));
runners.sort((a, b) => a.heat - b.heat);
console.log(runners.map((r) => r.id).join(" "));
console.log(runners.toSorted((a, b) => b.heat - a.heat).slice(0, 3), runners[0]);

const names = ["bob", "Alice", "alice", "Bob", "émile", "Zoe", "eve", "item10", "item2"];
console.log([...names].sort().join());
console.log([...names].sort((a, b) => a.localeCompare(b)).join());
console.log(
  [0.3, 0.1, 0.2].sort((a, b) => a - b),
  [1, 2, 3].sort(() => 0),
);
