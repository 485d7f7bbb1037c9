const title = "  The Rust of Old Anchors  ";
const trimmed = title.trim();
console.log([
  title.trimStart(),
  title.trimEnd(),
  trimmed.substring(8, 4),
  trimmed.slice(-7, -1),
  trimmed.substr(-3, 2),
]);
console.log(
  trimmed.indexOf("o", 10),
  trimmed.lastIndexOf("o", 10),
  trimmed.indexOf(""),
  trimmed.includes("old"),
  trimmed.endsWith("Rust", 8),
);
console.log(
  "a,b,,c,".split(","),
  "abc".split("", 2),
  "".split(","),
  "".split(""),
  "a--b".split("--"),
);
console.log(
  "a.b.c".replace(".", "[$&]"),
  "a.b.c".replaceAll(".", "$$"),
  "abc".replaceAll("", "-"),
  "a b".replace("b", (m) => m.toUpperCase()),
);

const words = (name: string) =>
  [...name]
    .map((c) => (c !== c.toLowerCase() ? " " + c : c === "_" || c === "-" ? " " : c))
    .join("")
    .toLowerCase()
    .split(" ")
    .filter((w) => w.length);
const styles = {
  snake: (ws: string[]) => ws.join("_"),
  camel: ([first, ...rest]: string[]) =>
    first + rest.map((w) => w[0].toUpperCase() + w.substring(1)).join(""),
};
for (const name of ["parseHttpHeader", "max-line_width"])
  console.log(styles.snake(words(name)), styles.camel(words(name)));

function runLength(text: string): string {
  let out = "";
  for (let i = 0, j = 0; i < text.length; i = j) {
    while (text[j] === text[i]) j++;
    out += j - i + text[i];
  }
  return out;
}

let term = "1";
for (let i = 0; i < 7; i++) term = runLength(term);
console.log(term, "10" < "9", "a".localeCompare("b"), (12).toString().length, true.toString());
