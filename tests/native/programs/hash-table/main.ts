import { type Dictionary, HashTable } from "./table";

const stock: Dictionary<string, number> = new HashTable();
"apple pear plum fig lime kiwi date".split(" ").forEach((fruit, i) => stock.set(fruit, i));
stock.delete("fig");
console.log(stock.keys(), stock.get("apple"), stock.get("fig"));
const flags = new HashTable<number, boolean>();
for (let i = 0; i < 100; i++) flags.set(i, i % 3 == 0);
console.log(flags.get(33), flags.get(34), flags.keys().length);
