const known = new Map<string, number>(
  Object.entries({
    the: 90,
    they: 30,
    then: 25,
    spelling: 4,
    spewing: 1,
    correct: 6,
    word: 12,
    world: 15,
  }),
);
const LETTERS = Array.from({ length: 26 }, (_, i) => String.fromCharCode(97 + i));

function edits(word: string): Set<string> {
  const results = new Set<string>();
  for (let i = 0; i <= word.length; i++) {
    const [left, right] = [word.slice(0, i), word.slice(i)];
    if (right) results.add(left + right.slice(1));
    if (right.length > 1) results.add(left + right[1] + right[0] + right.slice(2));
    for (const c of LETTERS) results.add(left + c + right).add(left + c + right.slice(1));
  }
  return results;
}

function correct(word: string): string | null {
  let candidates = [word];
  for (let distance = 0; distance <= 2; distance++) {
    const [best] = candidates
      .filter((w) => known.has(w))
      .sort((a, b) => known.get(b)! - known.get(a)!);
    if (best) return best;
    if (distance < 2) candidates = candidates.flatMap((w) => [...edits(w)]);
  }
  return null;
}

console.log(edits("word").size, ["teh", "speling", "wrld", "korect", "zzz"].map(correct));
