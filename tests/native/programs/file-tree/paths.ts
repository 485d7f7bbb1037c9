export const SEPARATOR = "/";

export function segments(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split(SEPARATOR)) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts;
}
