class Natural {
  static readonly BASE = 1e7;
  static ONE = Natural.of(1);

  private constructor(private limbs: number[]) {}

  static of(n: number): Natural {
    const limbs = [];
    do {
      limbs.push(n % Natural.BASE);
      n = Math.floor(n / Natural.BASE);
    } while (n > 0);
    return new Natural(limbs);
  }

  plus(other: Natural): Natural {
    const sum: number[] = [];
    for (let i = 0, carry = 0; i < this.limbs.length || i < other.limbs.length || carry; i++) {
      carry += (this.limbs[i] || 0) + (other.limbs[i] || 0);
      sum.push(carry % Natural.BASE);
      carry = carry >= Natural.BASE ? 1 : 0;
    }
    return new Natural(sum);
  }

  times(factor: number): Natural {
    let carry = 0;
    const limbs = this.limbs.map((limb) => {
      const value = limb * factor + carry;
      carry = Math.floor(value / Natural.BASE);
      return value % Natural.BASE;
    });
    return new Natural(carry ? [...limbs, carry] : limbs);
  }

  toString(): string {
    return this.limbs
      .map((limb, i, all) => (i === all.length - 1 ? `${limb}` : `${limb}`.padStart(7, "0")))
      .reverse()
      .join("");
  }
}

let factorial = Natural.ONE;
for (let n = 2; n <= 50; n++) factorial = factorial.times(n);
let [a, b] = [Natural.of(0), Natural.ONE];
for (let n = 0; n < 300; n++) [a, b] = [b, a.plus(b)];
console.log("50! = " + factorial);
console.log("fib(300) =", a.toString());
