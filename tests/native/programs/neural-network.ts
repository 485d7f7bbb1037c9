const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

class Layer {
  weights: number[][];
  private input: number[] = [];
  private output: number[] = [];

  constructor(inputs: number, outputs: number, init: () => number) {
    this.weights = Array.from({ length: outputs }, () => Array.from({ length: inputs + 1 }, init));
  }

  forward(input: number[]) {
    this.input = [...input, 1];
    return (this.output = this.weights.map((row) =>
      sigmoid(row.reduce((s, w, i) => s + w * this.input[i], 0)),
    ));
  }

  backward(errors: number[], rate: number): number[] {
    const upstream = new Array(this.input.length).fill(0);
    this.weights.forEach((row, o) => {
      const delta = errors[o] * this.output[o] * (1 - this.output[o]);
      row.forEach((w, i) => {
        upstream[i] += w * delta;
        row[i] -= rate * delta * this.input[i];
      });
    });
    return upstream;
  }
}

let n = 0;
const layers = [
  [2, 3],
  [3, 1],
].map(([inputs, outputs]) => new Layer(inputs, outputs, () => ((++n * 37) % 19) / 9 - 1));
const predict = (input: number[]) =>
  layers.reduce((signal, layer) => layer.forward(signal), input)[0];
const cases = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
for (let epoch = 0; epoch < 2000; epoch++) {
  for (const [a, b] of cases)
    layers.reduceRight((errors, layer) => layer.backward(errors, 2), [predict([a, b]) - (a ^ b)]);
}
for (const input of cases) console.log(input, predict(input).toFixed(2));
