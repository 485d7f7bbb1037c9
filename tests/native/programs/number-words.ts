const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS: Record<number, string> = {
  2: "twenty",
  3: "thirty",
  4: "forty",
  5: "fifty",
  6: "sixty",
  7: "seventy",
  8: "eighty",
  9: "ninety",
};
const SCALES = [
  { size: 1e9, word: "billion" },
  { size: 1e6, word: "million" },
  { size: 1e3, word: "thousand" },
  { size: 100, word: "hundred" },
];

function spell(n: number): string {
  switch (true) {
    case n < 0:
      return "minus " + spell(-n);
    case n < 20:
      return SMALL[n];
    case n < 100:
      return TENS[Math.trunc(n / 10)] + (n % 10 ? `-${SMALL[n % 10]}` : "");
    default: {
      const { size, word } = SCALES.find((scale) => n >= scale.size)!;
      return [spell(Math.floor(n / size)), word, n % size > 0 && spell(n % size)]
        .filter(Boolean)
        .join(" ");
    }
  }
}

const capitalize = (s: string) => s.charAt(0).toUpperCase() + s.slice(1);

function withCommas(n: number): string {
  const [whole, cents] = Math.abs(n).toFixed(2).split(".");
  const groups: string[] = [];
  for (let end = whole.length; end > 0; end -= 3) groups.unshift(whole.substring(end - 3, end));
  return `${n < 0 ? "-" : ""}${groups.join(",")}.${cents}`;
}

for (const n of [0, 42, -700, 1001, 9876543210])
  console.log(withCommas(n).padStart(17), capitalize(spell(n)));
