function wrap(text: string, width: number): string[][] {
  return text.split(" ").reduce((lines: string[][], word) => {
    const last = lines.at(-1);
    if (last && last.join(" ").length + 1 + word.length <= width) last.push(word);
    else lines.push([word]);
    return lines;
  }, []);
}

function justify(words: string[], width: number): string {
  if (words.length === 1) return words[0].padEnd(width);
  const spaces = width - words.join("").length,
    gaps = words.length - 1;
  return words
    .map((word, i) =>
      i === gaps
        ? word
        : word + " ".repeat(Math.floor(spaces / gaps) + (i < spaces % gaps ? 1 : 0)),
    )
    .join("");
}

const WIDTH = 26;
const lines = wrap(
  "A narrow column of type looks tidy only when the spare room is shared out evenly among incomprehensibilities of every line",
  WIDTH,
);
console.log("┌" + "─".repeat(WIDTH) + "┐");
lines.forEach((line, i) =>
  console.log(
    `│${i < lines.length - 1 ? justify(line, WIDTH) : line.join(" ").padEnd(WIDTH, "·")}│`,
  ),
);
console.log("└".padEnd(WIDTH + 1, "─").concat("┘"));
