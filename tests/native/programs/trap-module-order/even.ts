import record from "./log";
import { isOdd } from "./odd";

record("even");
const label = "even's own label";
export function isEven(n: number): boolean {
  return n === 0 || isOdd(n - 1);
}
export { label as evenLabel };
