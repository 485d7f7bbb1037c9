const outer: any[] = [1];
const inner: any[] = [2, outer];
outer.push(inner, outer, inner);
console.log(outer.join("-"), `${inner}`);

// An exception ends the join, so the next is whole.
let fails = true;
const item = {
  toString(): string {
    if (fails) throw new Error("not yet");
    return "ready";
  },
};
const list = [0, [item]];
try {
  list.join();
} catch {
  fails = false;
}
console.log(list.join());
