// Unicode's normalisation forms (UAX #15).

const enum __Hangul {
  Syllable = 0xac00,
  Lead = 0x1100,
  Vowel = 0x1161,
  Tail = 0x11a7,
  Leads = 19,
  Vowels = 21,
  Tails = 28,
}

function __formsIn(table: string): [string, string][] {
  return table.split("\n").map((line: string) => {
    const [character] = line;
    return [character, line.slice(character.length)];
  });
}

const __canonical = new Map(__formsIn(__canonicalForms));
const __compatible = new Map(__formsIn(__compatibleForms));
const __composites = new Map(__formsIn(__composedPairs).map((pair: string[]) => pair.reverse()));
const __markRanks = new Map(
  __marksByClass
    .split("\n")
    .flatMap((marks: string, i: int) => [...marks].map((mark: string) => [mark, i + 1])),
);

function __rankOf(character: string): number {
  return __markRanks.get(character) ?? 0;
}

function __decomposed(character: string, isCompatible: boolean): string {
  const index = character.codePointAt(0) - __Hangul.Syllable;
  if (index < 0 || index >= __Hangul.Leads * __Hangul.Vowels * __Hangul.Tails)
    return (
      (isCompatible ? __compatible.get(character) : undefined) ??
      __canonical.get(character) ??
      character
    );
  const start = Math.floor(index / __Hangul.Tails);
  const tail =
    index % __Hangul.Tails === 0 ? "" : silt_char(__Hangul.Tail + (index % __Hangul.Tails));
  return (
    silt_char(__Hangul.Lead + start / __Hangul.Vowels) +
    silt_char(__Hangul.Vowel + (start % __Hangul.Vowels)) +
    tail
  );
}

// Undefined if the two make no one character.
function __composite(first: string, second: string): string | undefined {
  const lead = first.codePointAt(0) - __Hangul.Lead;
  const vowel = second.codePointAt(0) - __Hangul.Vowel;
  if (lead >= 0 && lead < __Hangul.Leads && vowel >= 0 && vowel < __Hangul.Vowels)
    return silt_char(__Hangul.Syllable + (lead * __Hangul.Vowels + vowel) * __Hangul.Tails);
  const index = first.codePointAt(0) - __Hangul.Syllable;
  const tail = second.codePointAt(0) - __Hangul.Tail;
  const isOpen =
    index >= 0 &&
    index < __Hangul.Leads * __Hangul.Vowels * __Hangul.Tails &&
    index % __Hangul.Tails === 0;
  return isOpen && tail > 0 && tail < __Hangul.Tails
    ? silt_char(__Hangul.Syllable + index + tail)
    : __composites.get(first + second);
}

function __normalized(text: string, form: string): string {
  "use rare";
  const runs = [[]]; // each is a starter, if there is one, and the marks after it
  for (const character of text) {
    for (const part of __decomposed(character, form.length === 4)) {
      if (__rankOf(part) === 0) __push(runs, []);
      __push(runs[runs.length - 1], part);
    }
  }
  const parts = runs.flatMap((run: string[]) =>
    run.sort((a: string, b: string) => __rankOf(a) - __rankOf(b)),
  );
  if (form.endsWith("D")) return parts.join("");
  const kept = [];
  let starter = -1;
  for (const part of parts) {
    const isFree =
      starter >= 0 &&
      (starter === kept.length - 1 || __rankOf(kept[kept.length - 1]) < __rankOf(part));
    const whole = isFree ? __composite(kept[starter], part) : undefined;
    if (whole !== undefined) kept[starter] = whole;
    else if (kept.push(part) && __rankOf(part) === 0) starter = kept.length - 1;
  }
  return kept.join("");
}
