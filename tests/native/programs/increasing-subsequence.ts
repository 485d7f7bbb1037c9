function longestIncreasing<T>(items: T[], key: (item: T) => number): T[] {
  const tails: number[] = [];
  const previous = new Int32Array(items.length).fill(-1);
  for (const [index, item] of items.entries()) {
    let lo = 0,
      hi = tails.length;
    while (lo < hi) {
      const mid = ~~((lo + hi) / 2);
      if (key(items[tails[mid]]) < key(item)) lo = mid + 1;
      else hi = mid;
    }
    if (lo > 0) previous[index] = tails[lo - 1];
    tails[lo] = index;
  }
  const chain: T[] = [];
  for (let i = tails.at(-1) ?? -1; i !== -1; i = previous[i]) chain.unshift(items[i]);
  return chain;
}

const identity = <T>(x: T) => x;
console.log(longestIncreasing([0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], identity));
console.log(
  longestIncreasing("I do not know where family doctors acquired it".split(" "), (w) => w.length),
);
console.log(longestIncreasing<number>([], identity));
