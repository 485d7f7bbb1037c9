// Renders reflecting spheres over a chequered floor, with a new vector for every operation.

class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {}
  plus(v: Vector): Vector {
    return new Vector(this.x + v.x, this.y + v.y, this.z + v.z);
  }
  minus(v: Vector): Vector {
    return new Vector(this.x - v.x, this.y - v.y, this.z - v.z);
  }
  times(k: number): Vector {
    return new Vector(this.x * k, this.y * k, this.z * k);
  }
  dot(v: Vector): number {
    return this.x * v.x + this.y * v.y + this.z * v.z;
  }
  unit(): Vector {
    return this.times(1 / Math.sqrt(this.dot(this)));
  }
}

interface Ray {
  origin: Vector;
  direction: Vector;
}
interface Hit {
  shape: Shape;
  distance: number;
}

abstract class Shape {
  constructor(readonly mirror: number) {}
  abstract intersect(ray: Ray): Hit | null;
  abstract normal(at: Vector): Vector;
  abstract colour(at: Vector): Vector;
}

class Sphere extends Shape {
  constructor(
    private centre: Vector,
    private radius: number,
    private paint: Vector,
  ) {
    super(0.4);
  }

  intersect(ray: Ray): Hit | null {
    const toCentre = this.centre.minus(ray.origin);
    const along = toCentre.dot(ray.direction);
    const inside = this.radius * this.radius - toCentre.dot(toCentre) + along * along;
    return along < 0 || inside < 0 ? null : { shape: this, distance: along - Math.sqrt(inside) };
  }

  normal(at: Vector): Vector {
    return at.minus(this.centre).unit();
  }
  colour(): Vector {
    return this.paint;
  }
}

class Floor extends Shape {
  intersect(ray: Ray): Hit | null {
    return ray.direction.y >= 0 ? null : { shape: this, distance: -ray.origin.y / ray.direction.y };
  }
  normal(): Vector {
    return new Vector(0, 1, 0);
  }
  colour(at: Vector): Vector {
    return (Math.floor(at.x) + Math.floor(at.z)) % 2 === 0
      ? new Vector(1, 1, 1)
      : new Vector(0.1, 0.1, 0.1);
  }
}

const shapes: Shape[] = [new Floor(0.2)];
for (let i = 0; i < 9; i++)
  shapes.push(
    new Sphere(
      new Vector((i % 3) * 2 - 2, 0.8, Math.floor(i / 3) * 2 + 4),
      0.8,
      new Vector(i / 9, 0.5, 1 - i / 9),
    ),
  );
const lights = [new Vector(-5, 8, 0), new Vector(6, 6, 2)];

function nearest(ray: Ray): Hit | null {
  let best: Hit | null = null;
  for (const shape of shapes) {
    const hit = shape.intersect(ray);
    if (hit !== null && (best === null || hit.distance < best.distance)) best = hit;
  }
  return best;
}

function trace(ray: Ray, bounces: number): Vector {
  const hit = nearest(ray);
  if (hit === null) return new Vector(0.3, 0.5, 0.8);
  const point = ray.origin.plus(ray.direction.times(hit.distance));
  const normal = hit.shape.normal(point);
  const origin = point.plus(normal.times(1e-6));
  let colour = new Vector(0, 0, 0);
  for (const light of lights) {
    const direction = light.minus(point).unit();
    const facing = direction.dot(normal);
    if (facing > 0 && nearest({ origin, direction }) === null)
      colour = colour.plus(hit.shape.colour(point).times(facing / 2));
  }
  if (bounces === 0) return colour;
  const direction = ray.direction.minus(normal.times(2 * normal.dot(ray.direction)));
  return colour.plus(trace({ origin, direction }, bounces - 1).times(hit.shape.mirror));
}

const width = 1000,
  height = 750;
const eye = new Vector(0, 3, -2);
const pixels = new Uint8ClampedArray(width * height * 3);
for (let y = 0; y < height; y++) {
  for (let x = 0; x < width; x++) {
    const direction = new Vector((x - width / 2) / width, (height / 8 - y) / width, 1).unit();
    const colour = trace({ origin: eye, direction }, 4);
    const at = (y * width + x) * 3;
    pixels[at] = colour.x * 255;
    pixels[at + 1] = colour.y * 255;
    pixels[at + 2] = colour.z * 255;
  }
}

let digest = 0;
for (let i = 0; i < pixels.length; i++) digest = (digest * 31 + pixels[i]) % 1000000007;
console.log(`ray-tracer ${digest}`);
