import { bezout, gcd, lcm, power } from "./modular";
import { factorize, sieve } from "./primes";

console.log(sieve(200));
console.log(factorize(600851475143), factorize(360), factorize(1));
console.log(gcd(-12, 18), lcm(4, 6, 10), bezout(240, 46), power(7, 560, 561));
try {
  factorize(2.5);
} catch (e) {
  console.log(e instanceof TypeError, e instanceof RangeError, `${e}`);
}
