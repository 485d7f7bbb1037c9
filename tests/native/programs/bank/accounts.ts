import { Frozen, InsufficientFunds } from "./errors";

let nextId = 100;
export let transfers = 0;

export class Account {
  readonly id = nextId++;
  frozen = false;
  constructor(
    public owner: string,
    protected balance = 0,
  ) {}

  protected get available() {
    return this.balance;
  }

  deposit(amount: number) {
    if (this.frozen) throw new Frozen(`account ${this.id} is frozen`);
    this.balance += amount;
  }

  transfer(to: Account, amount: number) {
    if (amount > this.available) throw new InsufficientFunds(amount - this.available);
    this.balance -= amount;
    try {
      to.deposit(amount);
      transfers++;
    } catch (error) {
      this.balance += amount;
      throw error;
    }
  }
}

export class Overdraft extends Account {
  constructor(
    owner: string,
    private limit: number,
  ) {
    super(owner);
  }
  protected override get available() {
    return this.balance + this.limit;
  }
}
