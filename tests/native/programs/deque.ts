interface Link<T> {
  item: T;
  prev?: Link<T>;
  next?: Link<T>;
}

class Deque<T> {
  #front?: Link<T>;
  #back?: Link<T>;
  size = 0;

  pushBack(item: T) {
    const link: Link<T> = { item, prev: this.#back };
    if (this.#back) this.#back.next = link;
    else this.#front = link;
    this.#back = link;
    this.size += 1;
  }

  popFront() {
    const link = this.#front;
    if (link === undefined) return undefined;
    this.#front = link.next;
    if (this.#front) this.#front.prev = undefined;
    else this.#back = undefined;
    this.size -= 1;
    return link.item;
  }

  popBack() {
    const link = this.#back;
    if (!link) return;
    this.#back = link.prev;
    if (this.#back) delete this.#back.next;
    else this.#front = undefined;
    this.size -= 1;
    return link.item;
  }
}

function isPalindrome(text: string) {
  const letters = new Deque<string>();
  for (const c of text.toLowerCase()) if (c >= "a" && c <= "z") letters.pushBack(c);
  while (letters.size > 1) if (letters.popFront() !== letters.popBack()) return false;
  return true;
}

["Never odd or even", "palindrome", "", "Was it a car or a cat I saw?"].forEach((text) =>
  console.log(JSON.stringify(text), isPalindrome(text)),
);
console.log(new Deque<number>().popBack());
