interface MachineState {
  name: string;
  coin(value: number): MachineState;
  choose(item: string): MachineState;
}

const stock = { cola: { price: 120, left: 1 }, water: { price: 80, left: 5 } };
type Product = keyof typeof stock;

class Idle implements MachineState {
  name = "idle";
  coin(value: number): MachineState {
    return new Paying(value);
  }
  choose(): MachineState {
    console.log("insert coins first");
    return this;
  }
}

class Paying implements MachineState {
  constructor(private credit: number) {}
  get name() {
    return `credit ${this.credit}`;
  }
  coin(value: number) {
    return new Paying(this.credit + value);
  }

  choose(item: string): MachineState {
    const slot = item in stock ? stock[item as Product] : undefined;
    if (!slot?.left) console.log(item, "is unavailable");
    else if (slot.price <= this.credit) {
      slot.left--;
      console.log("dispensed %s, change %d", item, this.credit - slot.price);
      return new Idle();
    }
    return this;
  }
}

let state: MachineState = new Idle();
for (const input of ["cola", 100, "cola", 50, "cola", 100, "cola", "soup", "water"]) {
  state = typeof input === "number" ? state.coin(input) : state.choose(input);
  console.log(" ", input, "->", state.name);
}
console.log(stock);
