interface Cipher {
  readonly name: string;
  encrypt(plain: string): string;
  decrypt(secret: string): string;
}

const A = "A".charCodeAt(0);
const mod = (n: number, m: number) => ((n % m) + m) % m;

function shiftLetters(text: string, amount: (index: number) => number): string {
  let index = 0;
  return text
    .toUpperCase()
    .split("")
    .map((c) =>
      c < "A" || c > "Z"
        ? c
        : String.fromCharCode(A + mod(c.charCodeAt(0) - A + amount(index++), 26)),
    )
    .join("");
}

const caesar = (by: number): Cipher => ({
  name: `caesar(${by})`,
  encrypt: (s) => shiftLetters(s, () => by),
  decrypt: (s) => shiftLetters(s, () => -by),
});

class Vigenere implements Cipher {
  name = "vigenère";
  constructor(private key: string) {}
  private keyAt = (i: number) => this.key.charCodeAt(i % this.key.length) - A;
  encrypt(plain: string) {
    return shiftLetters(plain, this.keyAt);
  }
  decrypt(secret: string) {
    return shiftLetters(secret, (i) => -this.keyAt(i));
  }
}

const mirror = {
  name: "mirror",
  encrypt: (s: string) => [...s].reverse().join(""),
  decrypt(s: string): string {
    return this.encrypt(s);
  },
};

const ciphers: Cipher[] = [caesar(3), new Vigenere("LEMON"), mirror];
for (const cipher of ciphers) {
  const secret = cipher.encrypt("Attack at dawn!");
  console.log(cipher.name, secret, cipher.decrypt(secret));
}
console.log(ciphers);
