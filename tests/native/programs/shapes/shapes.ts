export abstract class Shape {
  static count = 0;
  protected constructor(public readonly name: string) {
    Shape.count += 1;
  }
  abstract area(): number;
  describe(): string {
    return `${this.name} of area ${this.area().toFixed(2)}`;
  }
  static largest(...shapes: Shape[]) {
    return shapes.reduce((a, b) => (b.area() > a.area() ? b : a));
  }
}

export class Circle extends Shape {
  constructor(public radius: number) {
    super("circle");
  }
  area() {
    return Math.PI * this.radius ** 2;
  }
}

export class Rectangle extends Shape {
  constructor(
    public width: number,
    public height: number,
    name = "rectangle",
  ) {
    super(name);
  }
  area() {
    return this.width * this.height;
  }
}

export class Square extends Rectangle {
  constructor(side: number) {
    super(side, side, "square");
  }
  describe() {
    return super.describe() + ` and side ${this.width}`;
  }
}
