// Strings that grow at the front share a buffer, which no older one may notice.
const digest = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 1000003, 0);

let text = "seed ".repeat(60);
const kept: string[] = [];
for (let n = 0; n < 400; n++) {
  const before = text;
  if (n % 7 === 0) text = `<${n}>${text}</${n}>`;
  else if (n % 50 === 1) text += "!";
  else text = (n === 300 ? "λ" : n) + text;
  if (n % 20 === 0) kept.push(before, "other " + before, before + " tail", text.slice(3, 200));
}
console.log(text.length, digest(text), digest(kept.map(digest).join()));
export {};
