interface Item {
  name: string;
  weight: number;
  value: number;
}

function knapsack(items: Item[], limit: number): { value: number; chosen: string[] } {
  const best = Array(items.length + 1)
    .fill(0)
    .map(() => Array(limit + 1).fill(0));
  items.forEach(({ weight, value }, i) => {
    for (let w = 0; w <= limit; w++)
      best[i + 1][w] = weight > w ? best[i][w] : Math.max(best[i][w], best[i][w - weight] + value);
  });
  const chosen = [];
  for (let i = items.length, w = limit; i > 0; i--) {
    if (best[i][w] === best[i - 1][w]) continue;
    chosen.push(items[i - 1].name);
    w -= items[i - 1].weight;
  }
  return { value: best[items.length][limit], chosen };
}

const gear: Item[] = [
  { name: "map", weight: 1, value: 15 },
  { name: "stove", weight: 5, value: 10 },
  { name: "rope", weight: 3, value: 9 },
  { name: "water", weight: 4, value: 50 },
  { value: 30, weight: 6, name: "tent" },
];
console.log(knapsack(gear, 10), knapsack(gear, 0));
console.log(gear.at(-1));
