// Each evaluation of a function or a class makes a new one.
const make = () => () => 1;
console.log(make() === make(), new Set([1, 2].map(() => function () {})).size);

function family(prefix: string) {
  class Parent {
    static made = 0;
    label = `${prefix}${Parent.made++}`;
    copy() {
      return new Parent();
    }
  }
  class Child extends Parent {
    shout() {
      return this.label + prefix.toUpperCase();
    }
  }
  return { Parent, Child };
}
const [a, b] = [family("a"), family("b")];
const child = new a.Child();
console.log(
  a.Parent === b.Parent,
  child instanceof a.Parent,
  child instanceof b.Parent,
  child.constructor === a.Child,
);
console.log(child, child.copy(), child.shout(), new b.Child().shout(), a.Parent.made);

const reads: (() => number)[] = [];
for (let i = 0, start = () => i; i < 3; reads.push(() => i + 10 * start()), i++);
console.log(reads.map((read) => read()));

const tag = (texts: TemplateStringsArray) => texts;
const site = () => tag`a\n${1}b`;
console.log(site() === site(), site() === tag`a\n${1}b`, site().raw[0], Object.isFrozen(site()));

function counter() {
  return ++counter.count;
}
counter.count = 0;
counter();
console.log(counter(), counter);
export {};
