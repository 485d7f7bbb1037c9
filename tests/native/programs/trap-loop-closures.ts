const fresh: (() => number)[] = [];
for (let i = 0; i < 3; i++) fresh.push(() => i);

const shared: (() => number)[] = [];
for (var j = 0; j < 3; j++) shared.push(() => j);

const bumped: (() => number)[] = [];
for (let i = 0; i < 6; i++) {
  bumped.push(() => (i += 10));
  i++;
}

const call = (fs: (() => number)[]) => fs.map((f) => f());
console.log(call(fresh), call(shared), call(bumped), call(bumped));

function makeCounters(names: string[]) {
  let total = 0;
  const counters = [];
  for (const name of names) {
    const history: string[] = [];
    counters.push({
      hit() {
        history.push(`${name}${++total}`);
        return history;
      },
    });
  }
  return counters;
}

const [a, b] = makeCounters(["a", "b"]);
const early = a.hit();
for (let i = 0; i < 1000; i++) makeCounters(["x" + i])[0].hit();
b.hit();
a.hit();
console.log(early, b.hit());
