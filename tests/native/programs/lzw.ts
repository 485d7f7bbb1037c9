function compress(text: string): number[] {
  const dictionary = new Map();
  for (let i = 0; i < 256; i++) dictionary.set(String.fromCharCode(i), i);
  const output = [];
  let word = "";
  for (const c of text) {
    if (dictionary.has(word + c)) {
      word += c;
      continue;
    }
    output.push(dictionary.get(word));
    dictionary.set(word + c, dictionary.size);
    word = c;
  }
  if (word !== "") output.push(dictionary.get(word));
  return output;
}

function decompress(codes: number[]): string {
  const dictionary = [...Array(256).keys()].map((i) => String.fromCharCode(i));
  let word = dictionary[codes[0]];
  let text = word;
  for (const code of codes.slice(1)) {
    const entry = dictionary[code] ?? word + word[0];
    text += entry;
    dictionary.push(word + entry[0]);
    word = entry;
  }
  return text;
}

const packed = compress("TOBEORNOTTOBEORTOBEORNOT");
console.log(packed, decompress(packed));
const long = "déjà vu, ".repeat(300);
console.log(compress(long).length, decompress(compress(long)) === long);
