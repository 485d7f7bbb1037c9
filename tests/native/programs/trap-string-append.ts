let base = "";
for (let i = 0; i < 5; i++) base += i;
let left = base,
  right = base;
left += "L";
right += "R";
base += base;
console.log(base, left, right);

const prefixes: string[] = [];
let acc = "";
for (const word of ["a", "bb", "ccc", "dddd"]) {
  acc = acc + word;
  prefixes.push(acc);
}
prefixes[1] += "!";
acc += "?";
console.log(prefixes, acc);

function shout(text: string): string {
  text += "!";
  return text;
}
console.log(shout(acc), shout(acc) + shout(left), acc);

const log = { text: "" };
function note(message: string) {
  log.text += message;
  return message.length;
}
log.text += note("inner");
console.log(log);

let big = "";
let middle = "";
for (let i = 0; i < 50000; i++) {
  big += String.fromCharCode(97 + (i % 26));
  if (i === 100) middle = big.slice(-5);
}
console.log(
  big.length,
  middle,
  big.slice(-5),
  1 + 2 + "3" + 4 + 5,
  "" + null + undefined + true + [1, [2]],
);
