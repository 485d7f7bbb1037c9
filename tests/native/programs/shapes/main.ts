import { Circle, Rectangle, Shape, Square } from "./shapes";

const shapes = [new Circle(1.5), new Rectangle(2, 3), new Square(3)];
for (const shape of shapes)
  console.log(shape.describe(), shape instanceof Rectangle, shape instanceof Square);
console.log(Shape.largest(...shapes), Shape.count, Square.count);
console.log(
  shapes.filter((s): s is Rectangle => s instanceof Rectangle).map((r) => r.width / r.height),
);
console.log(JSON.stringify(shapes));
