interface Sample {
  features: number[];
  cluster?: number;
}

const sum = (xs: number[]) => xs.reduce((a, b) => a + b, 0);
const zip = <A, B>(as: A[], bs: B[]) => as.map((a, i): [A, B] => [a, bs[i]]);
const distance = (a: number[], b: number[]) =>
  Math.sqrt(sum(zip(a, b).map(([x, y]) => Math.pow(x - y, 2))));
const argMin = (xs: number[]) => xs.indexOf(Math.min.apply(null, xs));

function kMeans(samples: Sample[], k: number) {
  let centres = samples.slice(0, k).map((s) => s.features);
  for (let round = 1; ; round++) {
    let moved = false;
    for (const sample of samples) {
      const cluster = argMin(centres.map((centre) => distance(centre, sample.features)));
      moved ||= cluster !== sample.cluster;
      sample.cluster = cluster;
    }
    if (!moved) return { round, centres };
    centres = centres.map((centre, c) => {
      const members = samples.filter((s) => s.cluster === c);
      return centre.map((_, axis) => sum(members.map((m) => m.features[axis])) / members.length);
    });
  }
}

const samples: Sample[] = [];
for (let i = 0; i < 90; i++)
  samples.push({
    features: [Math.floor(i / 30) * 10 + ((i * 7) % 5), ((i * 11) % 7) - Math.floor(i / 30) * 4],
  });
console.log(samples[89], kMeans(samples, 3), samples[89]);
