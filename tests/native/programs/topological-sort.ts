class CycleError extends Error {
  constructor(public readonly cycle: string[]) {
    super(`cycle: ${cycle.join(" -> ")}`);
    this.name = "CycleError";
  }
}

function buildOrder(dependencies: Map<string, string[]>): string[] {
  const state = new Map<string, "visiting" | "done">();
  const order: string[] = [];
  const visit = (name: string, path: string[]): void => {
    switch (state.get(name)) {
      case "done":
        return;
      case "visiting":
        throw new CycleError([...path.slice(path.indexOf(name)), name]);
    }
    state.set(name, "visiting");
    dependencies.get(name)?.forEach((next) => visit(next, [...path, name]));
    state.set(name, "done");
    order.push(name);
  };
  for (const name of dependencies.keys()) visit(name, []);
  return order;
}

const modules = new Map([
  ["app", ["ui", "db"]],
  ["ui", ["core"]],
  ["db", ["core", "net"]],
  ["net", ["core"]],
]);
console.log(buildOrder(modules));
modules.set("core", ["db"]);
try {
  buildOrder(modules);
} catch (error) {
  if (!(error instanceof CycleError)) throw error;
  console.log(error.name, error.message, error.cycle);
}
