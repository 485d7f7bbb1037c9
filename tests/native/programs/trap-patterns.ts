console.log(
  /(\d+)-(?<tail>[a-z]+)?/.exec("ab 12- x"),
  "a1b22c".split(/(\d)+/),
  "abc".split(/(?:)/, 2),
);
console.log(
  "x=1, y=22".replace(/(?<key>\w)=(\d+)/g, "$2:$<key>[$&$$$3]"),
  "aaa".replace(/a*?/g, "-"),
);
console.log(
  "snake_case_name".replace(/_(\w)/g, (_, letter: string, at: number) => letter.toUpperCase() + at),
);
console.log(
  [..."k1 k2".matchAll(/k(\d)/g)].map((match) => [match[1], match.index]),
  "A\nb".match(/^\w$/gm),
);
console.log(
  /(?<=\$)\d+(?!\.)/.exec("$1.5 $27")?.[0],
  /(?<=(\w)(\w+))c/.exec("abbc")?.slice(1),
  /(a)|b/d.exec("b")?.indices,
);
console.log(
  /^.$/u.test("😀"),
  /^.$/.test("😀"),
  /\p{Lu}\p{sc=Greek}/u.test("Éλ"),
  /straße/i.test("STRAßE"),
  /\u212a/iu.test("k"),
);
console.log(
  /(z)((a+)?(b+)?(c))*/.exec("zaacbbbcac")?.slice(1),
  /(a*)*b/.test("aaac"),
  /(['"]).*?\1/.exec(`"a'b"c"`)?.[0],
);
console.log(
  /[\w--[a-f]]+/v.exec("abgh")?.[0],
  /a{2,3}?b{,1}/.test("aab{,1}"),
  "one two".search(/\btwo/),
  /a/gi,
  String(new RegExp("/\n")),
);
const sticky = /\s*(\w+)/y;
for (let token; (token = sticky.exec("to be  or"));) console.log(token[1], sticky.lastIndex);
for (const [source, flags] of [
  ["(", ""],
  ["a**", ""],
  ["[b-a]", ""],
  ["\\k<x>", "u"],
  ["a", "gg"],
]) {
  try {
    new RegExp(source, flags);
  } catch (error) {
    console.log(String(error));
  }
}
console.log(/^(?:a|b)*$/.test("ab".repeat(200000)));
export {};
