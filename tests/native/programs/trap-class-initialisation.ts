class Base {
  kind = "base";
  static registry: string[] = [];
  static {
    Base.registry.push("static block");
  }

  constructor() {
    Base.registry.push(`${this.kind}:${this.greet()}`);
  }
  greet(): string {
    return "hello";
  }
}

class Derived extends Base {
  kind = "derived";
  doubled: number;
  unset?: string;

  constructor(public amount: number) {
    super();
    this.doubled = amount * 2;
  }

  greet() {
    return `amount is ${this.amount}`;
  }
}

class Temperature {
  static #made = 0;
  #celsius = 0;
  readonly serial = ++Temperature.#made;
  get fahrenheit() {
    return this.#celsius * 1.8 + 32;
  }
  set fahrenheit(value) {
    this.#celsius = (value - 32) / 1.8;
  }
  static get made() {
    return this.#made;
  }
  warmerThan(other: Temperature) {
    return this.#celsius > other.#celsius;
  }
}

const derived = new Derived(4);
console.log(derived, Base.registry, (derived as Base).greet());
const oven = new Temperature();
oven.fahrenheit += 180;
console.log(oven.fahrenheit, oven.warmerThan(new Temperature()), Temperature.made, oven);
