const order: string[] = [];
function traced<T>(label: string, value: T): T {
  order.push(label);
  return value;
}
function flush(result: unknown) {
  console.log(result, order.splice(0).join(" "));
}

flush(traced("a", 1) + traced("b", 2) * traced("c", 3));
flush([traced("x", "x"), traced("y", "y")].join(traced("sep", "-")));
flush({ b: traced("b", 1), a: traced("a", 2) });
flush(traced("no", 0) && traced("skipped", 1));
flush(traced("empty", "") ?? traced("skipped", "z"));

const cells = [0, 0, 0];
traced("target", cells)[traced("index", 1)] += traced("value", 5);
flush(cells);

let i = 0;
cells[i++] = cells[i++] + i;
let x = 1;
const bump = () => ++x;
console.log(cells, x + bump() + x, (x += bump()), x);

let list = [1];
const old = list;
list[0] = (list = [7, 8]).length;
const grown = [0];
grown[0] = ((): number => {
  for (let n = 0; n < 100; n++) grown.push(n);
  return -1;
})();
console.log(old, list, grown[0], grown.length);

function defaults(p = traced("p", 1), q = traced("q", p + 1)) {
  return p + q;
}
flush(defaults(undefined, 5) + defaults(3));
