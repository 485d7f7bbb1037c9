const permutations = <T>(items: T[]): T[][] =>
  items.length <= 1
    ? [items]
    : items.flatMap((item, i) =>
        permutations([...items.slice(0, i), ...items.slice(i + 1)]).map((rest) => [item, ...rest]),
      );

const powerSet = <T>(items: T[]) =>
  items.reduce<T[][]>((sets, item) => sets.concat(sets.map((set) => [...set, item])), [[]]);

function combinations<T>(items: T[], k: number): T[][] {
  if (k === 0) return [[]];
  if (items.length < k) return [];
  const [head, ...tail] = items;
  return [...combinations(tail, k - 1).map((c) => [head].concat(c)), ...combinations(tail, k)];
}

function product<A, B>(as: A[], bs: B[]): [A, B][] {
  const pairs: [A, B][] = [];
  for (const a of as) for (const b of bs) pairs.push([a, b]);
  return pairs;
}

console.log(permutations([..."abc"]).map((p) => p.join("")));
console.log(powerSet([1, 2, 3]));
console.log(combinations([true, false, true], 2));
console.log(product([1, 2], ["x", "y"]), permutations([1, 2, 3, 4, 5, 6]).length);
