function* range(from: number, to: number) {
  for (let i = from; i < to; i++) yield i;
}
interface Tree {
  left?: Tree;
  label: string;
  right?: Tree;
}
function* walk(tree?: Tree): Generator<string> {
  if (!tree) return;
  yield* walk(tree.left);
  yield `<${tree.label}>`;
  yield* walk(tree.right);
}
console.log(
  [...range(2, 6)],
  Array.from(walk({ left: { label: "a" }, label: "b", right: { label: "c" } })),
);

function* guarded(...labels: string[]): Generator<string, string, string> {
  try {
    for (const label of labels) {
      const answer = yield label + "?";
      if (answer === "stop") return "stopped at " + label;
    }
  } catch (error) {
    yield `caught ${error}`;
  } finally {
    yield "cleaning";
    console.log("cleaned");
  }
  return "end";
}
const first = guarded("x", "y");
console.log(first.next(), first.next("go"), first.next("stop"), first.next(), first.next());
const second = guarded("x");
console.log(second.next(), second.throw("oops"), second.return("early"), second.next(), second);

function* closing(name: string) {
  try {
    yield* [1, 2, 3];
  } finally {
    console.log("closed", name);
  }
}
function leave(): number {
  outer: for (const a of closing("outer")) {
    for (const b of closing("inner")) {
      if (a === 1) continue outer;
      if (b === 2) return a * b;
    }
  }
  return 0;
}
console.log(leave());
try {
  for (const n of closing("thrown")) throw new Error(`at ${n}`);
} catch (error) {
  console.log((error as Error).message);
}
console.log(closing("never begun").return(undefined));
const [head] = closing("pattern");

class Bag<T> {
  constructor(private items: T[]) {}
  *[Symbol.iterator]() {
    for (const [index, item] of this.items.entries()) {
      const later = () => [index, item];
      switch (index % 2) {
        case 0:
          yield later;
          break;
        default:
          yield () => later().reverse();
      }
    }
  }
}
console.log(
  head,
  [...new Bag(["p", "q", "r"])].map((read) => read()),
);
export {};
