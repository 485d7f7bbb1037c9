function twoSum(nums: number[], target: number): number[] {
  const seen: { [value: number]: number } = {};
  for (let i = 0; i < nums.length; i++) {
    if (seen[target - nums[i]] !== undefined) return [seen[target - nums[i]], i];
    seen[nums[i]] = i;
  }
  return [];
}

function isValid(s: string): boolean {
  const pairs: any = { ")": "(", "]": "[", "}": "{" };
  const stack = [];
  for (const c of s) {
    if (!pairs[c]) stack.push(c);
    else if (stack.pop() !== pairs[c]) return false;
  }
  return stack.length === 0;
}

function trap(height: number[]): number {
  let l = 0,
    r = height.length - 1,
    level = 0,
    water = 0;
  while (l < r) {
    const lower = height[height[l] < height[r] ? l++ : r--];
    level = Math.max(level, lower);
    water += level - lower;
  }
  return water;
}

function spiral(matrix: number[][]): number[] {
  if (!matrix.length || !matrix[0].length) return [];
  const [top, ...rest] = matrix;
  return top.concat(spiral(top.map((_, c) => rest.map((row) => row[c])).reverse()));
}

console.log(twoSum([-3, 7, 11, 3.5, 5], 2), isValid("{[()]}()"), isValid("(]"), isValid(")"));
console.log(
  trap([0, 1, 0, 2, 1, 0, 1, 3, 2, 1, 2, 1]),
  spiral([
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
  ]).join(),
);
