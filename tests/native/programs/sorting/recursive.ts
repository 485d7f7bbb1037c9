export function mergeSort(items: number[]): number[] {
  if (items.length < 2) return items;
  const half = Math.floor(items.length / 2);
  const left = mergeSort(items.slice(0, half)),
    right = mergeSort(items.slice(half));
  const merged = [];
  while (left.length && right.length)
    merged.push(left[0] <= right[0] ? left.shift()! : right.shift()!);
  return [...merged, ...left, ...right];
}

export function quickSort([pivot, ...rest]: number[]): number[] {
  if (pivot === undefined) return [];
  return [
    ...quickSort(rest.filter((x) => x < pivot)),
    pivot,
    ...quickSort(rest.filter((x) => x >= pivot)),
  ];
}
