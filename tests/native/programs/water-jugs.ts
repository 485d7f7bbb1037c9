interface Problem<S> {
  start: S;
  isGoal: (state: S) => boolean;
  successors(state: S): Iterable<S>;
  key?: (state: S) => string;
}

function breadthFirst<S>({
  start,
  isGoal,
  successors,
  key = (s) => JSON.stringify(s),
}: Problem<S>): S[] | undefined {
  const paths: S[][] = [[start]];
  const seen = new Set([key(start)]);
  for (let i = 0; i < paths.length; i++) {
    const last = paths[i][paths[i].length - 1];
    if (isGoal(last)) return paths[i];
    for (const next of successors(last)) {
      if (seen.has(key(next))) continue;
      seen.add(key(next));
      paths.push([...paths[i], next]);
    }
  }
}

const jugs = breadthFirst({
  start: { small: 0, big: 0 },
  isGoal: (s) => s.big === 4,
  successors({ small, big }) {
    const toBig = Math.min(small, 5 - big),
      toSmall = Math.min(big, 3 - small);
    return [
      { small: 3, big },
      { small, big: 5 },
      { small: 0, big },
      { small, big: 0 },
      { small: small - toBig, big: big + toBig },
      { small: small + toSmall, big: big - toSmall },
    ];
  },
});
console.log(jugs);
console.log(
  breadthFirst<number>({
    start: 1,
    isGoal: (n) => n === 37,
    successors: (n) => new Set([n * 2, n + 3]),
    key: String,
  }),
);
