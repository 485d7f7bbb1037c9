const CRC_TABLE = new Uint32Array(256).map((_, n) => {
  for (let k = 0; k < 8; k++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1;
  return n;
});

const codes = (text: string) => text.split("").map((c) => c.charCodeAt(0));
const hex = (n: number) => "0x" + (n >>> 0).toString(16).toUpperCase().padStart(8, "0");

const crc32 = (text: string) =>
  ~codes(text).reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8), -1);

function adler32(text: string) {
  let a = 1,
    b = 0;
  for (const byte of codes(text)) {
    a = (a + byte) % 65_521;
    b = (b + a) % 65_521;
  }
  return (b << 16) | a;
}

function luhn(card: string): boolean {
  const digits = [...card]
    .filter((c) => c !== " ")
    .map((c) => parseInt(c))
    .reverse();
  return (
    digits.map((d, i) => (i % 2 ? (d * 2 > 9 ? d * 2 - 9 : d * 2) : d)).reduce((x, y) => x + y) %
      10 ===
    0
  );
}

for (const text of ["", "123456789", "The quick brown fox"])
  console.log(hex(crc32(text)), hex(adler32(text)), crc32(text));
console.log(luhn("7992 7398 713"), luhn("7992 7398 710"), CRC_TABLE.slice(0, 3));
