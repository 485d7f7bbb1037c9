// Code in which memory may be reused, each beside a twin in which that would show.
function grown(): number[] {
  let list: number[] = [];
  for (let i = 0; i < 5; i++) list = [...list, list.length, list[0] ?? -1];
  return list;
}

function snapshots(): number[][] {
  const all: number[][] = [];
  let list: number[] = [];
  for (let i = 0; i < 3; i++) {
    list = [...list, i];
    all.push(list);
  }
  return all;
}

function whileIterating(): number[] {
  let list = [1, 2];
  for (const item of list) list = [...list, item];
  return list;
}
console.log(grown(), snapshots(), whileIterating());

interface State {
  label: string;
  rows: string[][];
}

function step(state: State, n: number): State {
  return { label: `step ${n}`, rows: state.rows.map((row) => row.map((cell) => `${cell.length + n}.`)) };
}

function start(): State {
  return { label: "start", rows: Array.from({ length: 20 }, (_, i) => [`row ${i}`, "x".repeat(i)]) };
}

function replaced(rounds: number): State {
  let state = start();
  for (let n = 0; n < rounds; n++) {
    if (n % 7 === 3) continue;
    try {
      state = step(state, n);
      if (n % 5 === 0) throw new Error(`after ${state.label}`);
    } catch (error) {
      state = step(state, (error as Error).message.length);
    }
  }
  state.rows.push(["one", "more"]);
  return state;
}

function remembered(rounds: number): string[] {
  let state = start();
  let early = state.rows[0];
  for (let n = 0; n < rounds; n++) {
    state = step(state, n);
    if (n === 20) early = state.rows[19];
  }
  return [...early, state.label];
}

function partlyShared(rounds: number): State {
  let state = start();
  for (let n = 0; n < rounds; n++) {
    state = { ...state, rows: [[`new ${n}`], ...state.rows.slice(0, -1)] };
  }
  return state;
}

function nested(): string {
  let outer = start();
  for (let n = 0; n < 10; n++) {
    let inner = step(outer, n);
    for (let m = 0; m < 10; m++) inner = step(inner, m);
    outer = inner;
  }
  return outer.rows[19].join();
}
console.log(replaced(50).rows.slice(-2), remembered(50), partlyShared(50).rows.join("|"), nested());

const rare: string[] = [];
let longest = "";
for (let line = 0; line < 200; line++) {
  for (const word of `alpha${line} beta${line * line} gamma`.split(" ")) {
    if (word.endsWith("99")) rare.push(word);
    if (word.length > longest.length) longest = word;
  }
}
console.log(rare, longest);

const ORIGIN = { x: 0, name: "origin" };
const pick = (n: number) => (n % 2 === 0 ? ORIGIN : { x: n, name: `point ${n}` });
for (let n = 0; n < 4; n++) pick(n).name += `/${n}`;
console.log(ORIGIN);

function link(...nodes: { next: unknown[] }[]): void {
  nodes[0].next = nodes[1].next;
}
const head = { next: [] as unknown[] };
for (let n = 0; n < 3; n++) link(head, { next: [`tail ${n}`] });
console.log(head);
