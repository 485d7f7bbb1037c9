class Found extends Error {
  constructor(
    public path: string[],
    public node: Tree,
  ) {
    super("found " + node.name);
  }
}

interface Tree {
  name: string;
  kids: Tree[];
}

const grow = (name: string, depth: number): Tree => ({
  name,
  kids: depth ? ["l", "r"].map((side) => grow(name + side, depth - 1)) : [],
});

function search(node: Tree, wanted: string, path: string[]) {
  if (node.name === wanted) throw new Found(path, node);
  node.kids.forEach((kid) => search(kid, wanted, [...path, node.name.toUpperCase()]));
}

const caught: Found[] = [];
for (const wanted of ["tlr", "nothing", "trrl"]) {
  try {
    search(grow("t", 3), wanted, []);
  } catch (e) {
    caught.push(e as Found);
  }
}
grow("noise", 8);
for (const e of caught) console.log(e.message, e.path, e.node.kids.length);

for (const thrower of [
  () => {
    throw 42;
  },
  () => {
    throw "text".repeat(2);
  },
  () => {
    throw { code: 7, detail: [1] };
  },
  () => {
    throw null;
  },
]) {
  try {
    thrower();
  } catch (e) {
    console.log(typeof e, e);
  }
}

try {
  [3, 1, 2].sort(() => {
    throw new Error("in comparator");
  });
} catch (e) {
  console.log(String(e));
}
try {
  "x".repeat(-1);
} catch (e) {
  console.log(e instanceof RangeError);
}
try {
  ([] as number[]).reduce((a, b) => a + b);
} catch (e) {
  console.log(e instanceof TypeError);
}
