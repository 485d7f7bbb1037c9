export class Vec {
  static readonly ZERO = new Vec(0, 0);
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
  plus({ x, y }: Vec) {
    return new Vec(this.x + x, this.y + y);
  }
  minus(other: Vec) {
    return this.plus(other.scale(-1));
  }
  scale(k: number) {
    return new Vec(this.x * k, this.y * k);
  }
  get length() {
    return Math.sqrt(this.x ** 2 + this.y ** 2);
  }
  toString() {
    return `(${this.x.toFixed(4)}, ${this.y.toFixed(4)})`;
  }
}
