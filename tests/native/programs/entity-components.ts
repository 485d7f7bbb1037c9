interface Components {
  position?: { x: number; y: number };
  velocity?: { x: number; y: number };
  health?: number;
  tags?: Set<string>;
}
type System = (entity: Components, id: number, world: Map<number, Components>) => void;

const movement: System = ({ position, velocity }) => {
  if (!position || !velocity) return;
  position.x += velocity.x;
  position.y += velocity.y;
};

const poison: System = (entity) => {
  if (entity.tags?.has("poisoned") && entity.health !== undefined) entity.health -= 4;
};

const death: System = (entity, id, world) => {
  if ((entity.health ?? 1) > 0) return;
  world.delete(id);
  world.set(id + 100, { position: entity.position, tags: new Set(["grave"]) });
};

const wind = { x: 1, y: 0.5 };
const world = new Map<number, Components>();
world.set(1, { position: { x: 0, y: 0 }, velocity: wind, health: 10, tags: new Set(["poisoned"]) });
world.set(2, { velocity: wind, position: { x: 5, y: 5 } });
world.set(3, { health: 3 });
for (let tick = 0; tick < 4; tick++) {
  for (const system of [movement, poison, death]) world.forEach(system);
  wind.y *= -1;
}
console.log(world);
