export class BankError extends Error {
  constructor(message: string) {
    super(message);
    this.name = this.constructor.name;
  }
}

export class InsufficientFunds extends BankError {
  constructor(readonly shortfall: number) {
    super(`short by ${shortfall.toFixed(2)}`);
  }
}

export class Frozen extends BankError {}
