const text = `It was a bright cold morning, and the harbour was still. The boats were still;
the gulls were not. Was it the cold, or was it the light?`;

const STOP_WORDS: ReadonlySet<string> = new Set(["a", "and", "or", "it"]);

function words(source: string): string[] {
  const found: string[] = [];
  let current = "";
  for (const ch of source.toLowerCase() + " ") {
    const code = ch.charCodeAt(0);
    if (code >= 97 && code <= 122) current += ch;
    else if (current) {
      found.push(current);
      current = "";
    }
  }
  return found;
}

const counts: Record<string, number> = {};
words(text)
  .filter((w) => !STOP_WORDS.has(w))
  .forEach((w) => {
    counts[w] = (counts[w] || 0) + 1;
  });
const ranked = Object.entries(counts).sort(([w1, n1], [w2, n2]) => n2 - n1 || w1.localeCompare(w2));
for (const [word, n] of ranked.slice(0, 6)) console.log(`${word.padStart(8)} ${"#".repeat(n)}`);
console.log(
  Object.values(counts).reduce((a, b) => a + b),
  Object.keys(counts).length,
);
console.log(counts);
