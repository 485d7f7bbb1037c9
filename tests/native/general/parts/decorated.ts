// Standard decorators and `using`, which Node runs only after TypeScript has translated them.
const steps: unknown[] = [];

function traced(method: any, context: any) {
  context.addInitializer(() => steps.push(`ready ${context.name}`));
  return function (this: unknown, ...values: unknown[]) {
    return `<${method.apply(this, values)}>`;
  };
}
const plus =
  (amount: number) =>
  (_: any, { kind }: any): any =>
    kind === "field" ? (value: number) => 2 * value + amount : { init: (value: number) => value + amount };
function counted(type: any, { name }: any): any {
  return class extends type {
    label = name;
  };
}

@counted
class Meter {
  @plus(1) @plus(2) level = 1;
  @plus(5) accessor limit = 1;
  @plus(1) static base = 3;
  @traced show() {
    return this.#inner() + this.level;
  }
  @traced #inner() {
    return this.limit++;
  }
}

const meter = new Meter();
steps.push(meter.show(), meter.limit, Meter.base, { ...meter });
for (const name of ["a", "b"]) {
  using resource = { [Symbol.dispose]: () => steps.push(`closed ${name}`) };
  if (resource) continue;
}
console.log(JSON.stringify(steps));
