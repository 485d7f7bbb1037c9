type Direction = "L" | "R";
type Rule = { write: 0 | 1; move: Direction; next: string };

const beaver: Record<string, [Rule, Rule]> = {
  A: [
    { write: 1, move: "R", next: "B" },
    { write: 1, move: "L", next: "B" },
  ],
  B: [
    { write: 1, move: "L", next: "A" },
    { write: 0, move: "L", next: "C" },
  ],
  C: [
    { write: 1, move: "R", next: "HALT" },
    { write: 1, move: "L", next: "D" },
  ],
  D: [
    { write: 1, move: "R", next: "D" },
    { write: 0, move: "R", next: "A" },
  ],
};
const OFFSET = { L: -1, R: 1 } as const;

const tape = new Map<number, 0 | 1>();
let state = "A",
  head = 0,
  steps = 0;
while (state in beaver) {
  const { write, move, next } = beaver[state][tape.get(head) ?? 0];
  tape.set(head, write);
  head += OFFSET[move];
  state = next;
  steps++;
}
const cells = [...tape.entries()].sort((a, b) => a[0] - b[0]);
console.log({ state, steps, head });
console.log(cells.map(([, bit]) => bit).join(""), Math.min(...tape.keys()));
