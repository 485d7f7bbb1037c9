const NUMERALS = [
  ["M", 1000],
  ["CM", 900],
  ["D", 500],
  ["CD", 400],
  ["C", 100],
  ["XC", 90],
  ["L", 50],
  ["XL", 40],
  ["X", 10],
  ["IX", 9],
  ["V", 5],
  ["IV", 4],
  ["I", 1],
] as const;

function convert(value: number): string;
function convert(value: string): number;
function convert(value: number | string): string | number {
  if (typeof value === "number") {
    let text = "";
    for (const [numeral, worth] of NUMERALS) for (; value >= worth; value -= worth) text += numeral;
    return text;
  }
  let total = 0;
  for (const [numeral, worth] of NUMERALS) {
    while (value.startsWith(numeral)) {
      total += worth;
      value = value.slice(numeral.length);
    }
  }
  return value ? NaN : total;
}

console.log(
  [1, 4, 1994, 3888].map((n) => convert(n)),
  convert("MMXXIV") + 1,
  convert("IIX"),
);
let mismatches = 0;
for (let n = 1; n < 4000; n++) if (convert(convert(n)) !== n) mismatches++;
console.log({ mismatches });
