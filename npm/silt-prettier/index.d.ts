import type { Options } from "prettier-original";

export * from "prettier-original";

/** As `format`, without a promise. It throws for a file that only Prettier itself can format. */
export function formatSync(source: string, options?: Options): string;
