const dictionary = [
  "listen",
  "Silent",
  "enlist",
  "stone",
  "notes",
  "tones",
  "onset",
  "rat",
  "tar",
  "art",
  "lonely",
];

const signature = (word: string): string => word.toLowerCase().split("").sort().join("");

const groups = new Map();
for (const word of dictionary) {
  const key = signature(word);
  if (!groups.has(key)) groups.set(key, []);
  groups.get(key).push(word);
}
console.log(groups);

function findAnagrams(text: string, word: string): number[] {
  const need = new Array(26).fill(0);
  const index = (s: string, i: number) => s.charCodeAt(i) - 97;
  for (let i = 0; i < word.length; i++) need[index(word, i)]++;
  const starts = [];
  for (let i = 0; i < text.length; i++) {
    need[index(text, i)]--;
    if (i >= word.length) need[index(text, i - word.length)]++;
    if (need.every((n) => n === 0)) starts.push(i - word.length + 1);
  }
  return starts;
}

console.log(findAnagrams("cbaebabacd", "abc"));
console.log([...groups.values()].map((group) => group.length));
