type Clause = number[];
type Assignment = ReadonlyMap<number, boolean>;

const assume = (clauses: Clause[], literal: number) =>
  clauses.filter((c) => !c.includes(literal)).map((c) => c.filter((l) => l !== -literal));

function dpll(clauses: Clause[], assignment: Assignment = new Map()): Assignment | false {
  if (clauses.length === 0) return assignment;
  if (clauses.some((c) => c.length === 0)) return false;
  const unit = clauses.find((c) => c.length === 1);
  const attempt = (literal: number) =>
    dpll(assume(clauses, literal), new Map(assignment).set(Math.abs(literal), literal > 0));
  return unit ? attempt(unit[0]) : attempt(clauses[0][0]) || attempt(-clauses[0][0]);
}

function pigeonhole(pigeons: number, holes: number): Clause[] {
  const sits = (p: number, h: number) => p * holes + h + 1;
  const clauses: Clause[] = [];
  for (let p = 0; p < pigeons; p++) {
    clauses.push(Array.from({ length: holes }, (_, h) => sits(p, h)));
    for (let q = 0; q < p; q++)
      for (let h = 0; h < holes; h++) clauses.push([-sits(p, h), -sits(q, h)]);
  }
  return clauses;
}

console.log(dpll(pigeonhole(3, 3)));
console.log(dpll(pigeonhole(5, 4)));
