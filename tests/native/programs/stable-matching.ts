class Person {
  partner?: Person;
  wishes: Person[] = [];
  constructor(public name: string) {}
  prefers(suitor: Person) {
    return !this.partner || this.wishes.indexOf(suitor) < this.wishes.indexOf(this.partner);
  }
}

function match(proposers: Person[]) {
  const tried = new WeakMap<Person, number>();
  let free: Person | undefined;
  while ((free = proposers.find((p) => !p.partner))) {
    const rank = tried.get(free) || 0;
    tried.set(free, rank + 1);
    const choice = free.wishes[rank];
    if (!choice.prefers(free)) continue;
    if (choice.partner) choice.partner.partner = undefined;
    choice.partner = free;
    free.partner = choice;
  }
}

const preferences = { a: "YXZ", b: "YZX", c: "XYZ", X: "bac", Y: "cba", Z: "abc" };
const people: Record<string, Person> = {};
for (const name in preferences) people[name] = new Person(name);
Object.entries(preferences).forEach(
  ([name, order]) => (people[name].wishes = order.split("").map((n) => people[n])),
);
const { a, b, c } = people;
match([a, b, c]);
console.log([a, b, c].map((p) => p.name + "+" + p.partner?.name));
