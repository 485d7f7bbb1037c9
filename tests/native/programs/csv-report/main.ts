import { parseCsv } from "./csv";
import { groupBy } from "./group";

const rows = parseCsv(
  'region,item,amount\r\nnorth,"bolts, small",12.50\r\nsouth,"the ""big"" one",99\r\nnorth,nuts,0.75',
);
console.log(rows);
const sales = rows.map(({ region, item, amount }) => ({
  region,
  item,
  amount: parseFloat(amount),
}));
for (const [region, list] of Object.entries(groupBy(sales, (s) => s.region))) {
  console.log(region, list.reduce((sum, s) => sum + s.amount, 0).toFixed(2));
}
console.log(
  groupBy([30, 4, 12, 5, 31], (n) => n % 3),
  parseCsv("a;b\n1", { delimiter: ";" }),
);
