import { createRequire } from "node:module";

const api = createRequire(import.meta.url)("./index.cjs");

export const { __debug, check, clearConfigCache, doc, format, formatSync, formatWithCursor } = api;
export const { getFileInfo, getSupportInfo, resolveConfig, resolveConfigFile, util, version } = api;
export default api;
