interface Config {
  name?: string;
  retries?: number | null;
  hooks?: { before?: (step: string) => string; list?: string[] };
}

function summary(config?: Config) {
  return [
    config?.name?.length,
    config?.retries ?? "default",
    config?.retries || "falsy",
    config?.hooks?.before?.("go"),
    config?.hooks?.list?.[0].toUpperCase(),
  ];
}

console.log(summary());
console.log(summary({ name: "", retries: 0, hooks: { list: ["x"] } }));
console.log(summary({ retries: null, hooks: { before: (step) => `before ${step}` } }));

const config: Config = { retries: 0, name: "" };
config.retries ??= 3;
config.name ||= "unnamed";
config.hooks &&= {};
console.log(config);

const { name: title = "none", hooks: { list: [head = "empty"] = [] } = {} } = config;
console.log(title, head);

const candidates = [0, 1, NaN, "", "0", null, undefined, false, [], {}];
console.log(
  candidates.map((c) => (c ? "T" : "f")).join(""),
  candidates.filter((c) => c == null).length,
);
