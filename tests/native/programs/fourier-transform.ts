type Complex = Readonly<{ re: number; im: number }>;

const complex = (re: number, im = 0): Complex => ({ re, im });
const add = (a: Complex, b: Complex) => complex(a.re + b.re, a.im + b.im);
const sub = (a: Complex, b: Complex) => complex(a.re - b.re, a.im - b.im);
const mul = (a: Complex, b: Complex) =>
  complex(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);

function fft(input: Complex[], sign: 1 | -1 = -1): Complex[] {
  const n = input.length;
  if (n === 1) return input;
  const even = fft(
    input.filter((_, i) => i % 2 === 0),
    sign,
  );
  const odd = fft(
    input.filter((_, i) => i % 2 === 1),
    sign,
  );
  const output: Complex[] = new Array(n);
  for (let k = 0; k < n / 2; k++) {
    const angle = (sign * 2 * Math.PI * k) / n;
    const twiddled = mul(complex(Math.cos(angle), Math.sin(angle)), odd[k]);
    output[k] = add(even[k], twiddled);
    output[k + n / 2] = sub(even[k], twiddled);
  }
  return output;
}

function convolve(p: number[], q: number[]): number[] {
  const size = 2 ** Math.ceil(Math.log2(p.length + q.length));
  const [fp, fq] = [p, q].map((poly) =>
    fft(Array.from({ length: size }, (_, i) => complex(poly[i] ?? 0))),
  );
  return fft(
    fp.map((z, i) => mul(z, fq[i])),
    1,
  )
    .slice(0, p.length + q.length - 1)
    .map((z) => Math.round(z.re / size));
}

console.log(convolve([1, 2, 3], [4, 5, 6, 7]));
console.log(
  fft([1, 1, 1, 1, 0, 0, 0, 0].map((x) => complex(x))).map((z) =>
    Math.hypot(z.re, z.im).toFixed(3),
  ),
);
