const enum Op {
  Push,
  Load,
  Store,
  Add,
  Mul,
  Less,
  JumpIfZero,
  Jump,
  Print,
  Halt,
}

type Instruction = [Op] | [Op, number];

class Machine {
  private stack: number[] = [];
  private memory = new Float64Array(4);
  public steps = 0;

  run(program: Instruction[]): void {
    const { stack, memory } = this;
    let pc = 0;
    while (true) {
      const [op, operand = 0] = program[pc++];
      this.steps++;
      switch (op) {
        case Op.Push:
          stack.push(operand);
          break;
        case Op.Load:
          stack.push(memory[operand]);
          break;
        case Op.Store:
          memory[operand] = stack.pop()!;
          break;
        case Op.Add:
          stack.push(stack.pop()! + stack.pop()!);
          break;
        case Op.Mul:
          stack.push(stack.pop()! * stack.pop()!);
          break;
        case Op.Less:
          stack.push(stack.pop()! > stack.pop()! ? 1 : 0);
          break;
        case Op.JumpIfZero:
          if (stack.pop()) break;
        // falls through
        case Op.Jump:
          pc = operand;
          break;
        case Op.Print:
          console.log(stack.pop());
          break;
        case Op.Halt:
          return;
      }
    }
  }
}

const machine = new Machine();
machine.run([
  [Op.Push, 1],
  [Op.Store, 1],
  [Op.Load, 0],
  [Op.Push, 23],
  [Op.Less],
  [Op.JumpIfZero, 15],
  [Op.Load, 0],
  [Op.Push, 1],
  [Op.Add],
  [Op.Store, 0],
  [Op.Load, 0],
  [Op.Load, 1],
  [Op.Mul],
  [Op.Store, 1],
  [Op.Jump, 2],
  [Op.Load, 1],
  [Op.Print],
  [Op.Print],
  [Op.Halt],
]);
console.log(machine);
