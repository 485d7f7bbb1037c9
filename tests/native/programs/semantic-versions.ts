interface Version {
  major: number;
  minor: number;
  patch: number;
  tag?: string;
}
type Part = Exclude<keyof Version, "tag">;

const PARTS: Part[] = ["major", "minor", "patch"];

function parse(text: string): Version | undefined {
  const [core, tag] = text.split("-");
  const numbers = core.split(".").map((s) => Number.parseInt(s, 10));
  if (numbers.length !== 3 || numbers.some(Number.isNaN)) return undefined;
  const [major, minor, patch] = numbers;
  return { major, minor, patch, ...(tag ? { tag } : {}) };
}

function compare(a: Version, b: Version): number {
  for (const part of PARTS) if (a[part] !== b[part]) return a[part] - b[part];
  if (a.tag === b.tag) return 0;
  return !a.tag ? 1 : !b.tag ? -1 : a.tag.localeCompare(b.tag);
}

function bump({ tag, ...rest }: Version, part: Part): Version {
  const next = { ...rest };
  if (!tag) next[part]++;
  for (const lower of PARTS.slice(PARTS.indexOf(part) + 1)) next[lower] = 0;
  return next;
}

const versions = ["1.10.0", "1.2.3", "1.2.3-rc", "x.1.1", "1.2.3-Beta", "1.2.3-alpha", "0.9"]
  .map(parse)
  .filter((v): v is Version => v !== undefined)
  .sort(compare);
console.log(versions);
console.log(bump(versions[3], "minor"), bump(versions[0], "patch"));
