type Change = { kind: " " | "+" | "-"; text: string };

function diff(before: string[], after: string[]): Change[] {
  const common = Array.from({ length: before.length + 1 }, () => new Uint16Array(after.length + 1));
  for (let i = before.length - 1; i >= 0; i--)
    for (let j = after.length - 1; j >= 0; j--)
      common[i][j] =
        before[i] === after[j]
          ? common[i + 1][j + 1] + 1
          : Math.max(common[i + 1][j], common[i][j + 1]);
  const changes: Change[] = [];
  let i = 0,
    j = 0;
  while (i < before.length && j < after.length) {
    if (before[i] === after[j]) {
      changes.push({ kind: " ", text: before[i++] });
      j++;
    } else if (common[i + 1][j] >= common[i][j + 1]) changes.push({ kind: "-", text: before[i++] });
    else changes.push({ kind: "+", text: after[j++] });
  }
  changes.push(...before.slice(i).map((text): Change => ({ kind: "-", text })));
  changes.push(...after.slice(j).map((text) => ({ kind: "+" as const, text })));
  return changes;
}

const changes = diff(
  "flour\nsugar\neggs\nmilk\nsalt".split("\n"),
  "flour\nhoney\neggs\nsalt\nyeast".split("\n"),
);
for (const { kind, text } of changes) process.stdout.write(kind + text + "\n");
console.log(
  changes.reduce(
    (tally, { kind }) => ({ ...tally, [kind]: (tally[kind] || 0) + 1 }),
    {} as Record<string, number>,
  ),
);
