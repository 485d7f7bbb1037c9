export interface NumberSummary {
  kind: "number";
  count: number;
  min: number;
  median: number;
  mean: number;
  max: number;
}
export interface TextSummary {
  kind: "text";
  count: number;
  distinct: number;
  commonest: string;
}
export type Summary = NumberSummary | TextSummary;

/** Describes a column as numbers if every cell that is not blank holds one, and otherwise as text. */
export function summarize(column: string[]): Summary {
  const cells = column.filter((cell) => cell.trim() !== "");
  const numbers = cells.map((cell) => Number(cell));
  const count = cells.length;

  if (count > 0 && numbers.every((n) => Number.isFinite(n))) {
    numbers.sort((a, b) => a - b);
    const median = (numbers[(count - 1) >> 1] + numbers[count >> 1]) / 2;
    const mean = numbers.reduce((sum, n) => sum + n, 0) / count;
    return { kind: "number", count, min: numbers[0], median, mean, max: numbers[count - 1] };
  }

  const tally = new Map<string, number>();
  let commonest = "";
  let highest = 0;
  for (const cell of cells) {
    const seen = (tally.get(cell) ?? 0) + 1;
    tally.set(cell, seen);
    if (seen > highest) {
      highest = seen;
      commonest = cell;
    }
  }
  return { kind: "text", count, distinct: tally.size, commonest };
}

export function describe(summary: Summary): string {
  if (summary.kind === "text")
    return `${summary.count} values, ${summary.distinct} distinct, commonest ${JSON.stringify(summary.commonest)}`;
  const { count, min, median, mean, max } = summary;
  const short = (n: number) => Number(n.toPrecision(6));
  return `${count} numbers, min ${min}, median ${short(median)}, mean ${short(mean)}, max ${max}`;
}
