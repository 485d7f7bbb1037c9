class Sheet {
  private formulas = new Map<string, string>();
  private cache = new Map<string, number | Error>();

  set(cell: string, formula: string | number) {
    this.formulas.set(cell, formula.toString());
    this.cache.clear();
    return this;
  }

  get(cell: string): number | Error {
    if (!this.cache.has(cell)) {
      this.cache.set(cell, new Error(`#CYCLE(${cell})`));
      this.cache.set(cell, this.compute(this.formulas.get(cell) ?? "0"));
    }
    return this.cache.get(cell)!;
  }

  private compute(formula: string): number | Error {
    let total = 0;
    for (const term of formula.split("+")) {
      let product = 1;
      for (const factor of term.split("*").map((f) => f.trim())) {
        const value = Number.isNaN(+factor) ? this.get(factor) : +factor;
        if (value instanceof Error) return value;
        product *= value;
      }
      total += product;
    }
    return total;
  }
}

const sheet = new Sheet().set("A1", 12).set("A2", "A1 * 1.5").set("A3", "A1 + A2 * A2 + Z9");
const report = () =>
  console.log(
    ["A1", "A2", "A3"].map((cell) => {
      const v = sheet.get(cell);
      return v instanceof Error ? v.message : v;
    }),
  );
report();
sheet.set("A1", "A3 + 1");
report();
