interface Named {
  name: string;
}
interface Aged {
  age: number;
}

class Dog {
  constructor(
    public age: number,
    public name: string,
  ) {}
}

function rename(thing: Named, name: string): Named {
  thing.name = name;
  return thing;
}
const birthday = (thing: Aged) => thing.age++;

const rex = new Dog(3, "Rex");
const tree = { height: 12, name: "oak", age: 150 };
const plain = { name: "plain" };
const everything: Named[] = [rex, tree, plain];
everything.forEach((thing, i) => rename(thing, thing.name + i));
[rex, tree].forEach(birthday);
console.log(everything, rename(tree, "elm") === tree);
console.log(
  everything.map((thing) => Object.keys(thing)),
  everything.map((thing) => "age" in thing),
);
console.log({ ...everything[1], extra: true }, JSON.stringify(everything));

const numbers = [1, 2];
const wider: (number | string)[] = numbers;
wider.push(3);
const pair: [number, number] = [5, 6];
const asArray: number[] = pair;
asArray[0] = 50;
console.log(numbers, pair);
