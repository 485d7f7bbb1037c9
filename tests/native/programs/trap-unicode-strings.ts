const text = "añb€😀z";
console.log(text.length, [...text].length, text.split("").length, text.indexOf("z"));
console.log(text.charCodeAt(4), text.codePointAt(4), text.codePointAt(5), text.charCodeAt(99));
console.log(JSON.stringify(text.slice(0, 5)), text.slice(4, 5) + text.slice(5, 6));
console.log(
  String.fromCodePoint(0x1f600, 65),
  String.fromCharCode(0xd83d, 0xde00),
  "\u{1F600}" === text.substring(6, 4),
);
console.log("straße ÿ µ".toUpperCase(), "ÀÉÎ ΣΩ ДА".toLowerCase());
console.log(["z", "é", "Z", "😀", "\uffff", "a"].sort().map((s) => s.codePointAt(0)));
console.log(
  JSON.stringify("\u00a0\t padded \u2003\n".trim()),
  "€".padStart(4, "ab"),
  text.lastIndexOf("ñ"),
);

let growing = "plain";
const before = growing;
growing += "ÿ";
growing += "Ā";
console.log(before, growing, growing.length, growing > before);
console.log(["it's", 'say "hi"', `both ' and "`, "line\nbreak", "tab\t\\", "\x01"]);
console.log(JSON.stringify('quote" slash\\ \b\f\u001f'));
