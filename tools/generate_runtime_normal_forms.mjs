// Writes runtime/general/library/language/normal_form_tables.ts from the answers of the Node that runs this script.
// Usage: node tools/generate_runtime_normal_forms.mjs > runtime/general/library/language/normal_form_tables.ts

const isComputed = (/** @type {number} */ code) => code >= 0xac00 && code <= 0xdfff;
const characters = Array.from({ length: 0x30000 }, (_, code) => code)
  .filter((code) => code >= 0xa0 && !isComputed(code))
  .map((code) => String.fromCodePoint(code));

/** @param {string} text */
const nfd = (text) => text.normalize("NFD");
/** Whether the first mark has the higher combining class. @param {string} first @param {string} second */
const swaps = (first, second) => nfd(first + second) !== first + second;

const composed = characters.filter((character) => nfd(character) !== character);
const compatible = characters.filter((character) => character.normalize("NFKD") !== nfd(character));
const marks = characters
  .filter((mark) => nfd(mark) === mark && (swaps(mark, "\u0334") || swaps("\u0345", mark)))
  .sort((a, b) => Number(swaps(a, b)) - Number(swaps(b, a)));

/** @param {string} character */
function pairOf(character) {
  const parts = [...nfd(character)];
  return parts.slice(0, -1).join("").normalize("NFC") + parts.at(-1);
}

const tables = {
  canonicalForms: composed.map((character) => character + nfd(character)),
  compatibleForms: compatible.map((character) => character + character.normalize("NFKD")),
  composedPairs: composed
    .filter((whole) => whole.normalize("NFC") === whole)
    .map((whole) => whole + pairOf(whole)),
  marksByClass: marks
    .map((mark, i) => (i > 0 && swaps(mark, marks[i - 1]) ? "\n" : "") + mark)
    .join("")
    .split("\n"),
};

console.log(
  `// Written by tools/generate_runtime_normal_forms.mjs, for Unicode ${process.versions.unicode}. Each line of the first`,
);
console.log(
  "// three is a character and what it stands for; each of the last has the marks of one combining class.",
);
for (const [name, lines] of Object.entries(tables))
  console.log(`\nconst __${name} =\n  ${JSON.stringify(lines.join("\n"))};`);
