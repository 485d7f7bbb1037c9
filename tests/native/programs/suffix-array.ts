function suffixArray(text: string): number[] {
  return Array.from(text, (_, i) => i).sort((a, b) => (text.slice(a) < text.slice(b) ? -1 : 1));
}

function longestRepeat(text: string): string {
  const order = suffixArray(text);
  let best = "";
  for (let i = 1; i < order.length; i++) {
    let n = 0;
    while (text[order[i] + n] === text[order[i - 1] + n]) n++;
    if (n > best.length) best = text.substr(order[i], n);
  }
  return best;
}

const burrowsWheeler = (text: string) =>
  suffixArray(text)
    .map((i) => text.at(i - 1))
    .join("");

function invert(last: string): string {
  let table: string[] = Array(last.length).fill("");
  for (let round = 0; round < last.length; round++)
    table = table.map((row, i) => last[i] + row).sort();
  return table.find((row) => row.endsWith("$")) || "?";
}

console.log(suffixArray("banana"), longestRepeat("to be or not to be, that is"));
console.log(burrowsWheeler("mississippi$"), invert(burrowsWheeler("mississippi$")));
