// What arrays and typed arrays share. A callback may shorten the array, so loops check its length each time.

declare function silt_relative(position: int, length: int): size;
declare function silt_clamp(position: int, length: int): size;
declare function silt_list_reverse(list: unknown): void;
declare function silt_list_copy_within(list: unknown, to: int, from: int, end: int): void;
declare function silt_join(list: unknown, separator: string): string;

// A position that may count from the end, or -1 if it is outside.
function __position(index: number, length: int): int {
  const whole = silt_relative(index, length);
  return index >= length || index <= -length - 1 ? -1 : whole;
}

class __List extends __Collection {
  __next(index: int): int {
    return index + 1 < this.length ? index + 1 : -1;
  }
  __keyAt(index: int): int {
    return index;
  }
  __valueAt(index: int): unknown {
    return __element(this, index);
  }

  at(index: number): unknown {
    return this[__position(index, this.length)];
  }
  indexOf(wanted: unknown, from = 0): number {
    for (let i = silt_relative(from, this.length); i < this.length; i++) {
      if (!__isHole(this, i) && __element(this, i) === wanted) return i;
    }
    return -1;
  }
  lastIndexOf(wanted: unknown, from = Infinity): number {
    return this.__lastIndexOf(wanted, from);
  }
  __lastIndexOf(wanted: unknown, from: number): number {
    for (
      let i = from >= this.length ? this.length - 1 : __position(from, this.length);
      i >= 0;
      i--
    ) {
      if (!__isHole(this, i) && __element(this, i) === wanted) return i;
    }
    return -1;
  }
  lastIndexOf$2(wanted: unknown, from: number): number {
    return this.__lastIndexOf(wanted, +from || 0);
  }
  includes(wanted: unknown, from = 0): boolean {
    for (let i = silt_relative(from, this.length); i < this.length; i++) {
      if (__sameValueZero(__element(this, i), wanted)) return true;
    }
    return false;
  }

  forEach(visit: Function): void {
    for (let i = 0, end = this.length; i < end && i < this.length; i++) {
      if (!__isHole(this, i)) visit(__element(this, i), i, this);
    }
  }
  some(test: Function): boolean {
    for (let i = 0, end = this.length; i < end && i < this.length; i++) {
      if (!__isHole(this, i) && test(__element(this, i), i, this)) return true;
    }
    return false;
  }
  every(test: Function): boolean {
    for (let i = 0, end = this.length; i < end && i < this.length; i++) {
      if (!__isHole(this, i) && !test(__element(this, i), i, this)) return false;
    }
    return true;
  }
  find(test: Function): unknown {
    for (let i = 0, end = this.length; i < end; i++) {
      const item = this[i];
      if (test(item, i, this)) return item;
    }
    return undefined;
  }
  findIndex(test: Function): number {
    for (let i = 0, end = this.length; i < end; i++) {
      if (test(this[i], i, this)) return i;
    }
    return -1;
  }
  findLast(test: Function): unknown {
    for (let i = this.length - 1; i >= 0; i--) {
      const item = this[i];
      if (test(item, i, this)) return item;
    }
    return undefined;
  }
  findLastIndex(test: Function): number {
    for (let i = this.length - 1; i >= 0; i--) {
      if (test(this[i], i, this)) return i;
    }
    return -1;
  }
  // With a second argument, which is the callback's `this`.
  forEach$2(callback: Function, self: unknown): unknown {
    return this.forEach(callback.bind(self));
  }
  some$2(callback: Function, self: unknown): unknown {
    return this.some(callback.bind(self));
  }
  every$2(callback: Function, self: unknown): unknown {
    return this.every(callback.bind(self));
  }
  find$2(callback: Function, self: unknown): unknown {
    return this.find(callback.bind(self));
  }
  findIndex$2(callback: Function, self: unknown): unknown {
    return this.findIndex(callback.bind(self));
  }
  findLast$2(callback: Function, self: unknown): unknown {
    return this.findLast(callback.bind(self));
  }
  findLastIndex$2(callback: Function, self: unknown): unknown {
    return this.findLastIndex(callback.bind(self));
  }

  __kept(test: Function): unknown[] {
    const kept = [];
    for (let i = 0, end = this.length; i < end && i < this.length; i++) {
      if (__isHole(this, i)) continue;
      const item = __element(this, i);
      if (test(item, i, this)) __push(kept, item);
    }
    return kept;
  }

  reduce(combine: Function, initial: unknown): unknown {
    return this.__foldUp(combine, initial, 0);
  }
  reduce$1(combine: Function): unknown {
    const first = this.__firstPresent(0, 1);
    return this.__foldUp(combine, __element(this, first), first + 1);
  }
  reduceRight(combine: Function, initial: unknown): unknown {
    return this.__foldDown(combine, initial, this.length - 1);
  }
  reduceRight$1(combine: Function): unknown {
    const last = this.__firstPresent(this.length - 1, -1);
    return this.__foldDown(combine, __element(this, last), last - 1);
  }
  __firstPresent(from: int, step: int): int {
    for (let i = from; i >= 0 && i < this.length; i += step) {
      if (!__isHole(this, i)) return i;
    }
    throw new TypeError("Reduce of empty array with no initial value");
  }
  __foldUp(combine: Function, initial: unknown, from: int): unknown {
    let result = initial;
    for (let i = from, end = this.length; i < end && i < this.length; i++) {
      if (!__isHole(this, i)) result = combine(result, __element(this, i), i, this);
    }
    return result;
  }
  __foldDown(combine: Function, initial: unknown, from: int): unknown {
    let result = initial;
    for (let i = from; i >= 0; i--) {
      if (i < this.length && !__isHole(this, i))
        result = combine(result, __element(this, i), i, this);
    }
    return result;
  }

  fill(value: unknown, from = 0, to = Infinity): this {
    const end = silt_relative(to, this.length);
    for (let i = silt_relative(from, this.length); i < end; i++) __store(this, i, value);
    return this;
  }
  reverse(): this {
    __shuffled(this);
    silt_list_reverse(this);
    return this;
  }
  copyWithin(to: number, from = 0, end = Infinity): this {
    __shuffled(this);
    silt_list_copy_within(this, to, from, end);
    return this;
  }
  toReversed(): unknown {
    return this.__dense().reverse();
  }
  toSorted(compare?: Function): unknown {
    return this.__dense().sort(compare);
  }
  with(index: number, value: unknown): unknown {
    const at = __position(index, this.length);
    if (at < 0) throw new RangeError(`Invalid index : ${index}`);
    const copy = this.__dense();
    __store(copy, at, value);
    return copy;
  }
  toString(): string {
    return this.join();
  }
}
