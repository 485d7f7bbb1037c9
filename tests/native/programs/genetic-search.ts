const TARGET = "arenas all the way";
const GENES = "abcdefghijklmnopqrstuvwxyz ";

class Random {
  constructor(private state: number) {}
  below(limit: number) {
    this.state = (this.state * 1664525 + 1013904223) % 2 ** 32;
    return Math.floor((this.state / 2 ** 32) * limit);
  }
}

interface Individual {
  genome: string;
  fitness: number;
}

const rng = new Random(5);
const gene = () => GENES.charAt(rng.below(GENES.length));
const individual = (genome: string): Individual => ({
  genome,
  fitness: [...genome].filter((c, i) => c === TARGET[i]).length,
});

function evolve(population: Individual[]): Individual[] {
  const elite = population.slice(0, 10);
  const children = Array.from({ length: population.length - elite.length }, () => {
    const cut = rng.below(TARGET.length),
      flip = rng.below(TARGET.length);
    const genome =
      elite[rng.below(10)].genome.substring(0, cut) + elite[rng.below(10)].genome.substring(cut);
    return individual(genome.substring(0, flip) + gene() + genome.substring(flip + 1));
  });
  return [...elite, ...children].sort((a, b) => b.fitness - a.fitness);
}

let population = Array.from({ length: 60 }, () => individual(Array.from(TARGET, gene).join("")));
let generation = 0;
do {
  population = evolve(population);
  if (generation++ % 15 === 0) console.log(generation, population[0]);
} while (population[0].genome !== TARGET);
console.log("done in", generation);
