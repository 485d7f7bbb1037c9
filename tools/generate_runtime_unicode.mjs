// Writes runtime/text/unicode_tables.h from the answers of the Node that runs this script.
// Usage: node tools/generate_runtime_unicode.mjs | clang-format > runtime/text/unicode_tables.h

/** @param {number} end */
const range = (end) => Array.from({ length: end }, (_, i) => i);
/** @param {number} n */
const hex = (n) => `0x${n.toString(16)}`;
/** @param {string} text */
const codes = (text) => [...text].map((character) => character.codePointAt(0) ?? 0);

/** @param {string} name @param {(text: string) => string} convert */
function caseTables(name, convert) {
  /** @type {{ first: number, last: number, step: number, shift: number }[]} */
  const runs = [];
  /** @type {number[]} */
  const expansions = [];
  for (const code of range(0x20000).slice(128)) {
    const result = codes(convert(String.fromCodePoint(code)));
    if (result.length > 1) expansions.push(code, ...[...result, 0].slice(0, 3));
    if (result.length > 1 || result[0] === code) continue;
    const shift = result[0] - code;
    const run = runs.at(-1);
    const step = code - (run?.last ?? 0);
    if (run?.shift === shift && (run.first === run.last ? step <= 2 : step === run.step)) {
      Object.assign(run, { last: code, step });
    } else {
      runs.push({ first: code, last: code, step: 1, shift });
    }
  }
  const rows = runs.map((run) => [hex(run.first), hex(run.last), run.step, run.shift]);
  return `static const int32_t silt_${name}_runs[] = {${rows.flat()}};
static const uint16_t silt_${name}_expansions[] = {${expansions.map(hex)}};`;
}

/** The ends of the ranges of code points that match. @param {RegExp} pattern */
function boundaries(pattern) {
  const matches = (/** @type {number} */ code) => code >= 0 && pattern.test(String.fromCodePoint(code));
  return range(0x20000)
    .filter((code) => matches(code) !== matches(code - 1))
    .map(hex);
}

/** For Latin, Greek and Cyrillic: the rank of the letter, then of its accent, then of its case. */
function collationKeys() {
  const [base, accent, variant] = /** @type {const} */ (["base", "accent", "variant"]).map(
    (sensitivity) => new Intl.Collator("en-US", { sensitivity }).compare,
  );
  const characters = range(0x460).map((code) => String.fromCodePoint(code));
  const keys = new Map();
  let [previous, key] = ["", 0];
  for (const character of [...characters].sort(variant)) {
    if (base(previous, character)) key = ((key >> 16) + 1) << 16;
    else if (accent(previous, character)) key = ((key >> 8) + 1) << 8;
    else if (variant(previous, character)) key++;
    keys.set((previous = character), key);
  }
  return characters.map((character) => hex(keys.get(character)));
}

console.log(`// Written by tools/generate_runtime_unicode.mjs for Unicode ${process.versions.unicode}.

// Runs are (first, last, step, shift). Expansions are a code point and the two or three that replace it.
${caseTables("upper", (text) => text.toUpperCase())}
${caseTables("lower", (text) => text.toLowerCase())}

// Each of these lists where membership begins and ends, in turn.
static const int32_t silt_combining_marks[] = {${boundaries(/[\p{Mn}\p{Me}\p{Cf}\p{Emoji_Modifier}]/u)}};
static const int32_t silt_emoji[] = {${boundaries(/\p{Emoji_Presentation}/u)}};

// From the high bits down: the ranks of the letter, of its accent and of its case.
static const uint32_t silt_collation_keys[] = {${collationKeys()}};`);
