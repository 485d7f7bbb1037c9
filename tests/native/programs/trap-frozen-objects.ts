function attempt(change: () => unknown): void {
  try {
    change();
    console.log("allowed");
  } catch (error) {
    console.log(String(error));
  }
}

const settings: any = { depth: 1, nested: { open: true } };
settings.depth = 2;
Object.freeze(settings);
attempt(() => (settings.depth = 3));
attempt(() => (settings.extra = 3));
attempt(() => (settings["dep" + "th"] += 1));
attempt(() => delete settings.depth);
attempt(() => delete settings.absent);
attempt(() => (settings.nested.open = false));
attempt(() => Object.assign(settings, { depth: 4 }));
const copy = { ...settings };
copy.depth = 5;
console.log(settings, copy, Object.isFrozen(settings), Object.isFrozen(copy), Object.isFrozen(1));

const sealed: any = Object.seal({ count: 1 });
attempt(() => sealed.count++);
attempt(() => delete sealed.count);
attempt(() => Object.assign(sealed, { count: 7, other: 1 }));
console.log(sealed, Object.isSealed(sealed), Object.isFrozen(sealed), Object.isExtensible(sealed));

const closed: any = Object.preventExtensions({ only: 1 });
attempt(() => (closed.more = 1));
console.log(Object.isSealed(closed), delete closed.only, Object.isSealed(closed));

const list = [4, 3, 1, 2];
list.shift();
Object.freeze(list);
attempt(() => list.push(5));
attempt(() => list.pop());
attempt(() => (list[1] = 0));
attempt(() => (list.length = 0));
attempt(() => list.sort());
attempt(() => list.sort((a, b) => a - b));
attempt(() => list.reverse());
attempt(() => list.fill(0));
attempt(() => list.splice(0, 1));
console.log(list, [...list].sort(), list.concat(9), Object.isFrozen(list.slice()));

// Only some objects from one place are frozen.
class Counter {
  #hidden = 0;
  constructor(public shown: number) {
    if (shown < 0) Object.freeze(this);
  }
  get hidden(): number {
    return this.#hidden;
  }
  set hidden(value: number) {
    this.#hidden = value;
  }
}
for (const start of [1, -1]) {
  const counter = new Counter(start);
  attempt(() => counter.hidden++);
  attempt(() => counter.shown++);
  console.log(counter, counter.hidden);
}

const table = Object.freeze(new Map([[1, "one"]]));
table.set(2, "two");
console.log(table);
