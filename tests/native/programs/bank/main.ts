import { Account, Overdraft, transfers } from "./accounts";
import { BankError, InsufficientFunds } from "./errors";

const ana = new Account("Ana", 50),
  ben = new Overdraft("Ben", 100),
  cy = new Account("Cy");
cy.frozen = true;
for (const { from, to, amount } of [
  { from: ana, to: ben, amount: 20.1 },
  { from: ben, to: ana, amount: 110 },
  { from: ben, to: ana, amount: 30 },
  { from: ana, to: cy, amount: 1 },
]) {
  try {
    from.transfer(to, amount);
  } catch (e) {
    if (e instanceof BankError) console.log(e.name, "-", e.message, e instanceof InsufficientFunds);
  }
}
console.log([ana, ben, cy], transfers);
