class Simulation {
  now = 0;
  private agenda: { time: number; action: () => void }[] = [];

  after(delay: number, action: () => void) {
    this.agenda.push({ time: this.now + delay, action });
    this.agenda.sort((a, b) => a.time - b.time);
  }

  run() {
    for (let event; (event = this.agenda.shift());) {
      this.now = event.time;
      event.action();
    }
  }
}

let state = 7;
const roll = (sides: number) => 1 + ((state = (state * 48271) % 2147483647) % sides);

const sim = new Simulation();
const waiting: { id: number; arrived: number }[] = [];
const waits: number[] = [];
let freeTellers = 2;

function serve(): void {
  if (freeTellers === 0 || waiting.length === 0) return;
  const { arrived } = waiting.shift()!;
  freeTellers--;
  waits.push(sim.now - arrived);
  sim.after(roll(11), () => {
    freeTellers++;
    serve();
  });
}

function arrive(id: number) {
  waiting.push({ id, arrived: sim.now });
  serve();
  if (id < 500) sim.after(roll(6), () => arrive(id + 1));
}

arrive(1);
sim.run();
console.log({
  closedAt: sim.now,
  served: waits.length,
  longest: Math.max(...waits),
  mean: waits.reduce((a, b) => a + b) / waits.length,
});
