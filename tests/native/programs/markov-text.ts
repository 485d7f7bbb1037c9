function mulberry32(seed: number) {
  return function () {
    let t = (seed += 0x6d2b79f5);
    t = Math.imul(t ^ (t >>> 15), t | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 4294967296;
  };
}

const random = mulberry32(2024);
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];

function shuffle<T>(items: T[]): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

const corpus = "the cat sat on the mat and the dog sat on the cat and the mat sat still".split(" ");
const followers = corpus.slice(1).reduce<Record<string, string[]>>((table, word, i) => {
  table[corpus[i]] = [...(table[corpus[i]] ?? []), word];
  return table;
}, {});

for (const start of shuffle(["the", "cat", "dog", "on"])) {
  const sentence = [start];
  for (let word = start; followers[word] && sentence.length < 12;)
    sentence.push((word = pick(followers[word])));
  console.log(sentence.join(" "));
}
