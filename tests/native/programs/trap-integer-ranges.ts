function hash(s: string) {
  let h = 5381;
  for (let i = 0; i < s.length; i++) h = (h * 33) ^ s.charCodeAt(i);
  return h >>> 0;
}
function h2(s: string) {
  let h = 0;
  for (const c of s) h = (h << 5) - h + c.charCodeAt(0);
  return h;
}
let seed = 42;
const rnd = () => (seed = (seed * 1103515245 + 12345) % 2147483648) / 2147483648;
const lcg = () => {
  seed = (seed * 6364136223846793 + 1) & 0x7fffffff;
  return seed;
};
console.log(
  hash("the quick brown fox"),
  h2("the quick brown fox jumps over the lazy dog again and again"),
  rnd(),
  rnd(),
  rnd(),
  lcg(),
  lcg(),
);
let f = 1;
for (let i = 1; i <= 25; i++) f *= i;
let p = 1;
for (let i = 0; i < 70; i++) p += p;
console.log(
  f,
  p,
  p % 7,
  p | 0,
  -7 % 7,
  1 / (-7 % 7),
  0 * -1,
  -5 % 3,
  5 % -3,
  5 % 0,
  2 ** 53 + 1,
  (-8) ** (1 / 3),
  2 ** -1,
  1 << 32,
  -1 >>> 0,
  ~~-0.5,
  Math.round(-0.4),
  Math.sign(-0),
  Math.min(),
  Math.max(0, -0),
);
const z = [0, 1, 2].map((x) => -x);
console.log(
  z,
  z.map((x) => 1 / x),
  [0, 3].map((x) => x * -2),
  [4, 0].map((x) => x / -2),
  [3].map((x) => Math.trunc(-x / 5)),
  [3].map((x) => Math.ceil(-x / 5)),
  z.map(Math.abs),
);
const t = new Int32Array(2);
t[0] = 2 ** 31;
t[1]--;
const u = new Uint8Array([255, 256, -1, 1.9]);
u[0]++;
console.log(t, u, t[2], t[0] - 1, (t[5] as number) + 1, u[4] === u[5], u[4] < 1, u[0.5]);
let n = 9007199254740990;
for (let i = 0; i < 4; i++) console.log(n++);
let k = 1;
while (k < 1e18) k = k * 3 + 1;
console.log(
  k,
  k.toString(2).length,
  (255.5).toString(16),
  (1e21).toFixed(2),
  123456789012345680000,
  1e-7,
  (1.005).toFixed(2),
);
