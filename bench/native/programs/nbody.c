// nbody.ts as a C programmer would write it, with the same arithmetic in the same order.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  double x, y, z, vx, vy, vz, mass;
} Planet;

static Planet* make_system(int count) {
  Planet* bodies = malloc(count * sizeof *bodies);
  if (!bodies) abort();
  bodies[0] = (Planet){.mass = 1};
  for (int i = 1; i < count; i++) {
    double radius = i * i * 0.5 + 1;
    double side = i % 2 == 0 ? 1 : -1;
    bodies[i] = (Planet){.x = side * radius, .z = i * 0.01, .vy = side / sqrt(radius), .mass = 0.0001 * i};
  }
  return bodies;
}

static void advance(Planet* bodies, int count, double dt) {
  for (Planet* a = bodies; a < bodies + count; a++) {
    for (Planet* b = a + 1; b < bodies + count; b++) {
      double dx = a->x - b->x;
      double dy = a->y - b->y;
      double dz = a->z - b->z;
      double squared = dx * dx + dy * dy + dz * dz;
      double pull = dt / (squared * sqrt(squared));
      a->vx -= dx * b->mass * pull;
      a->vy -= dy * b->mass * pull;
      a->vz -= dz * b->mass * pull;
      b->vx += dx * a->mass * pull;
      b->vy += dy * a->mass * pull;
      b->vz += dz * a->mass * pull;
    }
  }
  for (Planet* body = bodies; body < bodies + count; body++) {
    body->x += dt * body->vx;
    body->y += dt * body->vy;
    body->z += dt * body->vz;
  }
}

static double energy(const Planet* bodies, int count) {
  double total = 0;
  for (const Planet* a = bodies; a < bodies + count; a++) {
    total += 0.5 * a->mass * (a->vx * a->vx + a->vy * a->vy + a->vz * a->vz);
    for (const Planet* b = a + 1; b < bodies + count; b++) {
      double dx = a->x - b->x;
      double dy = a->y - b->y;
      double dz = a->z - b->z;
      total -= a->mass * b->mass / sqrt(dx * dx + dy * dy + dz * dz);
    }
  }
  return total;
}

int main(void) {
  const int count = 5;
  Planet* bodies = make_system(count);
  double before = energy(bodies, count);
  for (int step = 0; step < 5000000; step++) advance(bodies, count, 0.001);
  printf("nbody %.12f %.12f %.9f\n", before, energy(bodies, count), bodies[1].x);
  free(bodies);
  return 0;
}
