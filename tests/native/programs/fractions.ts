class Fraction {
  readonly num: number;
  readonly den: number;

  constructor(num: number, den: number = 1) {
    if (den === 0) throw new RangeError("Division by zero");
    let [a, b] = [Math.abs(num), Math.abs(den)];
    while (b) [a, b] = [b, a % b];
    this.num = (Math.sign(den) * num) / a;
    this.den = Math.abs(den) / a;
  }

  static parse(text: string): Fraction {
    const [num, den = "1"] = text.split("/");
    return new Fraction(parseInt(num, 10), parseInt(den, 10));
  }

  add(other: Fraction | number): Fraction {
    const { num, den } = typeof other === "number" ? new Fraction(other) : other;
    return new Fraction(this.num * den + num * this.den, this.den * den);
  }

  invert = (): Fraction => new Fraction(this.den, this.num);
  toString() {
    return this.den === 1 ? String(this.num) : this.num + "/" + this.den;
  }
}

let harmonic = new Fraction(0);
for (let n = 1; n <= 12; n++) harmonic = harmonic.add(new Fraction(n).invert());
console.log(harmonic.toString(), harmonic);
console.log(["3/-6", "10", "14/4"].map(Fraction.parse).join(", "));
console.log(
  [2, 2, 2, 2, 1].reduce((acc, term) => acc.invert().add(term), new Fraction(2)).toString(),
);
try {
  new Fraction(0).invert();
} catch {
  console.log("no inverse");
}
