function bs(a: number[], t: number) {
  let lo = 0,
    hi = a.length - 1;
  while (lo <= hi) {
    const m = Math.floor((lo + hi) / 2);
    if (a[m] === t) return m;
    if (a[m] < t) lo = m + 1;
    else hi = m - 1;
  }
  return -lo - 1;
}
console.log(bs([], 1), bs([1, 3], 2), bs([1, 3], 3));
function shrink(a: number[]) {
  const out = [];
  for (let i = 0; i < a.length; i++) {
    a.pop();
    out.push(a[i]);
  }
  return out;
}
console.log(shrink([1, 2, 3]));
function fl(a: number, b: number) {
  return [
    Math.floor(a / b),
    Math.trunc(a / b),
    Math.ceil(a / b),
    (a / b) | 0,
    a % b,
    ((a % b) + b) % b,
    Math.abs(a),
    Math.min(a, b),
    Math.max(a, -b),
    a * b,
    -a,
  ];
}
for (const a of [-7, 0, 7])
  for (const b of [-2, 0, 2])
    console.log(
      fl(a, b)
        .map((x) => (Object.is(x, -0) ? "-0" : x))
        .join(" "),
    );
function ch(s: string) {
  let n = 0;
  for (let i = 0; i <= s.length; i++) {
    const c = s[i];
    if (c >= "0" && c <= "9") n = n * 10 + +c;
    else if (c === undefined) n = -n;
    else n += s.charCodeAt(i + 1) - 97;
  }
  return n;
}
console.log(ch("12"), ch("1a"), ch(""), ch("99999999999999999999"));
function dp(n: number) {
  const t = new Array(n).fill(0);
  t[0] = 1;
  for (let i = 1; i < n; i++) t[i] = t[i - 1] + (t[i - 2] || 0);
  return [t[n - 1], t[n] + 1, Math.max(t[n], 1), t[-1] < 1, t[n] === t[n + 1], t[n] | 0];
}
console.log(dp(5), dp(90));
function col(n: number) {
  let s = 0,
    m = n;
  while (n !== 1) {
    n = n % 2 === 0 ? n / 2 : 3 * n + 1;
    m = Math.max(m, n);
    s++;
  }
  return [s, m];
}
console.log(col(27), col(63728127));
function pm(b: number, e: number, m: number) {
  let r = 1;
  b %= m;
  while (e > 0) {
    if (e & 1) r = (r * b) % m;
    b = (b * b) % m;
    e >>= 1;
  }
  return r;
}
console.log(pm(2, 1000, 1e9 + 7), pm(3, 50, 97));
let g = 0;
function bump() {
  g = -5;
  return true;
}
function t() {
  if (g >= 0 && bump()) return [1, 2][g] ?? g % 2;
}
console.log(t());
function nan(x: number) {
  if (!(x < 0)) return x >= 0 ? "pos" : "nan";
  return "neg";
}
console.log([1, -1, NaN].map(nan));
function tr() {
  let i = 0;
  try {
    for (; i < 10; i++) if (i === 3) throw i;
  } catch {
    return i - 5;
  }
}
console.log(tr());
function down() {
  const o = [];
  for (let i = 3; i--;) o.push(i);
  let k = 3;
  do o.push(k);
  while (--k > -2);
  for (let x = 1; x > 0; x <<= 8) o.push(x);
  return o;
}
console.log(down());
