export * from "./simple";
export { mergeSort, quickSort as functionalSort } from "./recursive";
