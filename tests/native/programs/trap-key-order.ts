interface Settings {
  a?: number;
  b?: string;
  c?: boolean;
}

const first: Settings = { c: true, a: 1 };
const second: Settings = {};
second.b = "late";
second.a = undefined;
console.log(first, second, "a" in second, "c" in second);
console.log({ ...first, ...second }, JSON.stringify(second));
delete first.c;
first.c = false;
console.log(first, Object.entries(first));

const table: Record<string, number> = { zebra: 1, "10": 2, apple: 3, "2": 4, "-1": 5, "01": 6 };
table["1"] = 7;
delete table.zebra;
table.zebra = 8;
table.apple = 9;
console.log(table);
const keys: string[] = [];
for (const key in table) keys.push(key);
for (const index in ["x", "y"]) keys.push(index + 1);
console.log(keys.join(), JSON.stringify(table));
