interface Point {
  x: number;
  y: number;
}

class Box {
  constructor(
    public x: number,
    public y: number,
    public size: number,
  ) {}
  contains({ x, y }: Point) {
    return x >= this.x && x < this.x + this.size && y >= this.y && y < this.y + this.size;
  }
  overlaps(o: Box) {
    return !(
      o.x >= this.x + this.size ||
      o.x + o.size <= this.x ||
      o.y >= this.y + this.size ||
      o.y + o.size <= this.y
    );
  }
}

class Quadtree<P extends Point> {
  private points: P[] = [];
  private quadrants: Quadtree<P>[] | null = null;
  static created = 0;

  constructor(private bounds: Box) {
    Quadtree.created++;
  }

  insert(point: P): boolean {
    if (!this.bounds.contains(point)) return false;
    if (this.points.length < 3) return this.points.push(point) > 0;
    const { x, y, size } = this.bounds,
      half = size / 2;
    this.quadrants ||= [0, 1, 2, 3].map(
      (q) => new Quadtree<P>(new Box(x + (q & 1) * half, y + (q >> 1) * half, half)),
    );
    return this.quadrants.some((quadrant) => quadrant.insert(point));
  }

  query(range: Box, found: P[] = []): P[] {
    if (this.bounds.overlaps(range)) {
      found.push(...this.points.filter((p) => range.contains(p)));
      this.quadrants?.forEach((quadrant) => quadrant.query(range, found));
    }
    return found;
  }
}

const towns = new Quadtree<Point & { id: string }>(new Box(0, 0, 128));
for (let i = 0; i < 300; i++)
  towns.insert({ id: i.toString(36), x: (i * 53) % 127, y: (i * 29) % 113 });
console.log(towns.query(new Box(40, 40, 16)), Quadtree.created);
console.log(new Box(0, 0, 10).contains(new Box(2, 3, 50)));
