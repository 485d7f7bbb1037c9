console.log(
  -0,
  0 * -1,
  [-0],
  `${-0}`,
  -5 % 5,
  Math.round(-0.4),
  Math.min(0, -0),
  1 / -0,
  JSON.stringify([-0, NaN]),
);
console.log(
  2 ** 31,
  (2 ** 31) | 0,
  (2 ** 32 + 5) >> 0,
  -1 >>> 0,
  1 << 32,
  1e21 | 0,
  -7 >> 1,
  ~~-7.9,
);
console.log(-7 % 3, 7 % -3, 5.5 % 2, 1 % 0, 7 / 2, 2 ** -1, (-8) ** (1 / 3), 1 ** Infinity);
console.log(
  0.1 + 0.2,
  0.1 * 3 - 0.3,
  1e21,
  1e20,
  1e-7,
  123456.789e3,
  5e-324,
  Number.MAX_VALUE * 2,
  Number.EPSILON,
);
console.log(
  Math.round(2.5),
  Math.round(-2.5),
  Math.round(0.49999999999999994),
  Math.max(),
  Math.max(1, NaN),
  Math.fround(0.1),
);
console.log(
  (1.005).toFixed(2),
  (2.5).toFixed(0),
  (-1e-9).toFixed(2),
  (1e21).toFixed(1),
  (0.00001234).toPrecision(2),
  (255.5).toString(16),
);
console.log(
  Number(""),
  Number(" 12 "),
  Number("1e3"),
  Number("12px"),
  Number("0b11"),
  Number(null),
  Number(undefined),
);
console.log(
  parseInt("12px"),
  parseInt("-0x1f"),
  parseInt("z", 36),
  parseInt(""),
  parseFloat(".5.5"),
  parseFloat("-Infinity!"),
  ["1", "2", "3"].map(parseInt),
);

let counter = 2147483640;
for (let i = 0; i < 10; i++) counter++;
let product = 1;
for (let i = 1; i <= 25; i++) product *= i;
let hash = 7;
for (let i = 0; i < 50; i++) hash = (hash * 1103515245 + 12345) & 0x7fffffff;
console.log(counter, product, hash, Number.isSafeInteger(product), 9007199254740992 + 1);
