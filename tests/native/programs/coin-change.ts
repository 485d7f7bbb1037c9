function fewestCoins(coins: number[], amount: number, memo = new Map()): number[] | null {
  if (amount === 0) return [];
  if (amount < 0) return null;
  if (memo.has(amount)) return memo.get(amount);
  let best: number[] | null = null;
  for (const coin of coins) {
    const rest = fewestCoins(coins, amount - coin, memo);
    if (rest && (!best || rest.length + 1 < best.length)) best = [coin, ...rest];
  }
  memo.set(amount, best);
  return best;
}

function ways(coins: number[], amount: number): number {
  const table = [1];
  for (const coin of coins)
    for (let sum = coin; sum <= amount; sum++)
      table[sum] = (table[sum] || 0) + (table[sum - coin] ?? 0);
  return table[amount];
}

console.log(fewestCoins([1, 5, 6, 9], 11), fewestCoins([4, 6], 7), fewestCoins([7, 13, 29], 200));
console.log(ways([1, 2, 5, 10, 20, 50, 100, 200], 200), ways([5], 3), ways([3, 5], 15));
