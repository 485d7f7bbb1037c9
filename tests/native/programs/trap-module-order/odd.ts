import { isEven } from "./even";
import note from "./log";

note("odd");
const label = "odd's own label";
export let checks = 0;
export function isOdd(n: number): boolean {
  checks++;
  return n !== 0 && isEven(n - 1);
}
export default { label, version: 2 };
