export const bubbleSort = (arr: number[]): number[] => {
  let swapped: boolean;
  do {
    swapped = false;
    for (let i = 1; i < arr.length; i++)
      if (arr[i - 1] > arr[i]) {
        [arr[i - 1], arr[i]] = [arr[i], arr[i - 1]];
        swapped = true;
      }
  } while (swapped);
  return arr;
};

export const shellSort = <T>(arr: T[]): T[] => {
  for (let gap = arr.length >> 1; gap > 0; gap >>= 1) {
    for (let i = gap; i < arr.length; i++) {
      const held = arr[i];
      let j = i;
      for (; j >= gap && arr[j - gap] > held; j -= gap) arr[j] = arr[j - gap];
      arr[j] = held;
    }
  }
  return arr;
};
