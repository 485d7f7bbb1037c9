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

/** How often each value of a column occurs. Its size depends on the distinct values, not on the rows. */
export type Tally = Map<string, number>;

/** Describes a column as numbers if every cell that is not blank holds one, and otherwise as text. */
export function summarize(tally: Tally): Summary {
  const cells = [...tally].filter(([cell]) => cell.trim() !== "");
  const numbers = cells.map(([cell, times]) => ({ value: Number(cell), times }));
  const count = numbers.reduce((sum, { times }) => sum + times, 0);

  if (count > 0 && numbers.every(({ value }) => Number.isFinite(value))) {
    numbers.sort((a, b) => a.value - b.value);
    const ranked = (rank: number) => numbers.find(({ times }) => (rank -= times) < 0)!.value;
    const median = (ranked((count - 1) >> 1) + ranked(count >> 1)) / 2;
    const mean = numbers.reduce((sum, { value, times }) => sum + value * times, 0) / count;
    return { kind: "number", count, min: ranked(0), median, mean, max: ranked(count - 1) };
  }

  const [commonest] = cells.reduce((best, cell) => (cell[1] > best[1] ? cell : best), ["", 0]);
  return { kind: "text", count, distinct: cells.length, commonest };
}

export function describe(summary: Summary): string {
  if (summary.kind === "text")
    return `${summary.count} values, ${summary.distinct} distinct, commonest ${JSON.stringify(summary.commonest)}`;
  const { count, min, median, mean, max } = summary;
  const short = (n: number) => Number(n.toPrecision(6));
  return `${count} numbers, min ${min}, median ${short(median)}, mean ${short(mean)}, max ${max}`;
}
