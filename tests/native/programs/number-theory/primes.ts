export function sieve(limit: number): number[] {
  const composite = new Array<boolean>(limit + 1).fill(false);
  const primes: number[] = [];
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = true;
  }
  return primes;
}

export const factorize = (n: number): Map<number, number> => {
  if (n <= 0 || !Number.isInteger(n)) throw new TypeError("only natural numbers are supported");
  const factors: Map<number, number> = new Map();
  for (let p = 2; p * p <= n; p++)
    while (n % p === 0) {
      factors.set(p, (factors.get(p) ?? 0) + 1);
      n /= p;
    }
  if (n > 1) factors.set(n, 1);
  return factors;
};
