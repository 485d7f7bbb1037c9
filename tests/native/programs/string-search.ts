function kmp(text: string, pattern: string): number[] {
  const border = [0];
  for (let i = 1, k = 0; i < pattern.length; i++) {
    while (k > 0 && pattern[i] !== pattern[k]) k = border[k - 1];
    border[i] = pattern[i] === pattern[k] ? ++k : k;
  }
  const hits: number[] = [];
  for (let i = 0, k = 0; i < text.length; i++) {
    while (k > 0 && text[i] !== pattern[k]) k = border[k - 1];
    if (text[i] === pattern[k]) k++;
    if (k === pattern.length) hits.push(i - k + 1);
  }
  return hits;
}

function horspool(text: string, pattern: string): number[] {
  const shift: Partial<Record<string, number>> = {};
  for (let i = 0; i < pattern.length - 1; i++) shift[pattern[i]] = pattern.length - 1 - i;
  const hits = [];
  for (
    let at = 0;
    at + pattern.length <= text.length;
    at += shift[text[at + pattern.length - 1]] ?? pattern.length
  ) {
    if (text.startsWith(pattern, at)) hits.push(at);
  }
  return hits;
}

function builtIn(text: string, pattern: string) {
  const hits: number[] = [];
  let at = -1;
  while ((at = text.indexOf(pattern, at + 1)) >= 0) hits.push(at);
  return hits;
}

for (const find of [kmp, horspool, builtIn])
  console.log(find("abababcababab", "abab"), find("λx.λy.λx", "λx"), find("a", "b"));
