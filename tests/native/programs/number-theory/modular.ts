export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));
export const lcm = (...numbers: readonly number[]) => numbers.reduce((a, b) => (a / gcd(a, b)) * b);

export function bezout(a: number, b: number): [number, number] {
  if (b === 0) return [1, 0];
  const [x, y] = bezout(b, a % b);
  return [y, x - Math.floor(a / b) * y];
}

export function power(base: number, exponent: number, modulus: number) {
  let result = 1;
  for (base %= modulus; exponent > 0; exponent >>= 1, base = (base * base) % modulus)
    if (exponent & 1) result = (result * base) % modulus;
  return result;
}
