// Sorting with a comparator: binary insertion after the first run, as in Tim Peters's sort, and then merging.
// Below 64 items that asks the same questions as Node in the same order, so that
// even a comparator that contradicts itself gives Node's result.

// Sorts the first `count` items on a copy, which the comparator cannot disturb.
function __sortWith(list: any, count: int, compare: Function): void {
  if (count < 2) return;
  const items = __array(count);
  for (let i = 0; i < count; i++) __store(items, i, __element(list, i));
  const run = count < 64 ? 64 : 8;
  for (let from = 0; from < count; from += run) {
    __insertionSort(items, from, silt_clamp(from + run, count), compare);
  }
  const spare = __array(count < 64 ? 0 : count);
  for (let width = run; width < count; width = silt_clamp(2 * width, count)) {
    for (let from = 0; from < count - width; from = silt_clamp(from + 2 * width, count)) {
      __merge(items, spare, from, from + width, silt_clamp(from + 2 * width, count), compare);
    }
  }
  for (let i = 0; i < count; i++) {
    if (__mayShrink(list) && i >= list.length) __push(list, __element(items, i));
    else __store(list, i, __element(items, i));
  }
}

function __insertionSort(items: unknown[], from: int, to: int, compare: Function): void {
  let sorted = from + 1;
  let descends = false;
  for (; sorted < to; sorted++) {
    const isLess = compare(__element(items, sorted), __element(items, sorted - 1)) < 0;
    if (sorted > from + 1 && isLess !== descends) break;
    descends = isLess;
  }
  for (let low = from, high = sorted - 1; descends && low < high; low++, high--) {
    const held = __element(items, low);
    __store(items, low, __element(items, high));
    __store(items, high, held);
  }
  for (; sorted < to; sorted++) {
    const item = __element(items, sorted);
    let low = from;
    for (let high = sorted; low < high;) {
      const middle = low + ((high - low) >> 1);
      if (compare(item, __element(items, middle)) < 0) high = middle;
      else low = middle + 1;
    }
    for (let i = sorted; i > low; i--) __store(items, i, __element(items, i - 1));
    __store(items, low, item);
  }
}

function __merge(
  items: unknown[],
  spare: unknown[],
  from: int,
  middle: int,
  to: int,
  compare: Function,
): void {
  if (!(compare(__element(items, middle), __element(items, middle - 1)) < 0)) return;
  for (let i = from; i < middle; i++) __store(spare, i, __element(items, i));
  for (let left = from, right = middle, out = from; left < middle && out < to; out++) {
    if (right < to && compare(__element(items, right), __element(spare, left)) < 0) {
      __store(items, out, __element(items, right++));
    } else {
      __store(items, out, __element(spare, left++));
    }
  }
}
