type Point = [x: number, y: number];

const cross = ([ox, oy]: Point, [ax, ay]: Point, [bx, by]: Point) =>
  (ax - ox) * (by - oy) - (ay - oy) * (bx - ox);

function halfHull(points: Point[]): Point[] {
  const hull: Point[] = [];
  for (const p of points) {
    while (hull.length >= 2 && cross(hull[hull.length - 2], hull[hull.length - 1], p) <= 0)
      hull.length--;
    hull.push(p);
  }
  return hull.slice(0, -1);
}

function convexHull(points: Point[]): Point[] {
  const sorted = points.slice().sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return halfHull(sorted).concat(halfHull(sorted.reverse()));
}

const area = (polygon: Point[]) =>
  polygon.reduce((sum, p, i) => sum + cross([0, 0], p, polygon[(i + 1) % polygon.length]), 0) / 2;

const cloud: Point[] = [];
for (let i = 1; i <= 60; i++) cloud.push([(i * 17) % 31, (i * i) % 29]);
const hull = convexHull(cloud);
console.log(hull, area(hull), cloud.includes(hull[0]), cloud.includes([17, 1]));
