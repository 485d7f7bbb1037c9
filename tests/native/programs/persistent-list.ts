type List<T> = null | { readonly head: T; readonly tail: List<T> };

const cons = <T>(head: T, tail: List<T>): List<T> => ({ head, tail });
const listOf = <T>(...items: T[]): List<T> =>
  items.reduceRight<List<T>>((tail, head) => cons(head, tail), null);

function fold<T, R>(list: List<T>, initial: R, step: (acc: R, item: T) => R): R {
  return list === null ? initial : fold(list.tail, step(initial, list.head), step);
}

const reverse = <T>(list: List<T>) => fold<T, List<T>>(list, null, (acc, item) => cons(item, acc));
const map = <T, U>(list: List<T>, f: (item: T) => U): List<U> =>
  list && cons(f(list.head), map(list.tail, f));
const show = <T>(list: List<T>) => fold(list, "", (text, item) => `${text}${item} :: `) + "nil";

class Queue<T> {
  constructor(
    private front: List<T> = null,
    private back: List<T> = null,
  ) {}
  push(item: T) {
    return new Queue(this.front, cons(item, this.back));
  }
  pop(): [T, Queue<T>] | null {
    if (this.front) return [this.front.head, new Queue(this.front.tail, this.back)];
    return this.back ? new Queue(reverse(this.back)).pop() : null;
  }
}

const shared = listOf(2, 3);
const one = cons(1, shared),
  nine = cons(9, shared);
console.log(show(one), "|", show(map(nine, (n) => n > 2)), one?.tail === nine?.tail);
console.log(listOf("a", "b", "c", "d"));
const queue = new Queue<string>().push("x").push("y");
const [first, rest] = queue.pop()!;
console.log(first, rest.push("z").pop()?.[0], queue.pop()?.[0]);
