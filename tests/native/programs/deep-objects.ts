type Json = null | boolean | number | string | Json[] | { [k: string]: Json };
const isObj = (v: unknown): v is Record<string, any> =>
  typeof v === "object" && v !== null && !Array.isArray(v);
function merge(a: any, b: any): any {
  const out = { ...a };
  for (const [k, v] of Object.entries(b)) out[k] = isObj(v) && isObj(a[k]) ? merge(a[k], v) : v;
  return out;
}
function flatten(o: Json, prefix = "", out: Record<string, Json> = {}) {
  if (o && typeof o === "object")
    for (const k in o) flatten((o as any)[k], prefix ? `${prefix}.${k}` : k, out);
  else out[prefix] = o;
  return out;
}
function set(o: any, path: string, v: unknown) {
  const ks = path.split(".");
  const last = ks.pop()!;
  ks.reduce((c, k, i) => (c[k] ??= isNaN(+(ks[i + 1] ?? last)) ? {} : []), o)[last] = v;
  return o;
}
const get = (o: any, path: string) => path.split(".").reduce((c, k) => c?.[k], o);
function clone<T>(v: T): T {
  return Array.isArray(v)
    ? (v.map(clone) as any)
    : isObj(v)
      ? (Object.fromEntries(Object.entries(v).map(([k, x]) => [k, clone(x)])) as T)
      : v;
}
const base = { db: { host: "h", ports: [1, 2] }, debug: false };
const m = merge(base, { db: { user: { name: "é" } }, debug: null });
console.log(
  m,
  flatten(m),
  get(m, "db.ports.1"),
  get(m, "db.ports.length"),
  get(m, "x.y"),
  get(m, "db.host.length"),
);
const rebuilt = {};
for (const [k, v] of Object.entries(flatten(m))) set(rebuilt, k, v);
console.log(JSON.stringify(rebuilt));
const c = clone(base);
c.db.ports.push(3);
delete (c as any).debug;
console.log(
  c,
  base,
  JSON.parse(JSON.stringify(base)).db.ports.map((x: number) => x * 2),
  structuredClone(base),
);
function deepFreeze<T>(o: T): T {
  Object.values(o as any).forEach((v) => typeof v === "object" && v && deepFreeze(v));
  return Object.freeze(o);
}
deepFreeze(base);
