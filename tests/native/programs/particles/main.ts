import { Vec } from "./vector";

interface Particle {
  position: Vec;
  previous: Vec;
  pinned: boolean;
}

const GRAVITY = new Vec(0, -9.81),
  DT = 1 / 60;
const rope: Particle[] = Array.from({ length: 6 }, (_, i) => {
  const position = new Vec(i, 0);
  return { position, previous: position, pinned: !i };
});
const links = rope.slice(1).map((particle, i) => [rope[i], particle] as const);

for (let frame = 0; frame < 300; frame++) {
  for (const p of rope.filter((p) => !p.pinned)) {
    const velocity = p.position.minus(p.previous).scale(0.99);
    p.previous = p.position;
    p.position = p.position.plus(velocity).plus(GRAVITY.scale(DT * DT));
  }
  for (const [a, b] of links) {
    const gap = b.position.minus(a.position);
    const fix = gap.scale((gap.length - 1) / gap.length / 2);
    if (!a.pinned) a.position = a.position.plus(fix);
    b.position = b.position.minus(fix);
  }
}
console.log(rope.map((p) => p.position).join("\n"));
console.log(
  rope.reduce((sum, p) => sum.plus(p.position), Vec.ZERO),
  Vec.ZERO.scale(-1),
);
