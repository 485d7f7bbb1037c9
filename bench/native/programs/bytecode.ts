// A stack machine with call frames, running a recursive function and a loop.

enum Op {
  Const,
  Load,
  Store,
  Add,
  Sub,
  Mul,
  Mod,
  Less,
  Jump,
  JumpIfFalse,
  Call,
  Return,
}

interface Instruction {
  op: Op;
  operand: number;
}
interface Routine {
  arity: number;
  slots: number;
  code: Instruction[];
}
interface Frame {
  routine: Routine;
  pc: number;
  base: number;
}

const OPS: Record<string, Op> = {
  const: Op.Const,
  load: Op.Load,
  store: Op.Store,
  add: Op.Add,
  sub: Op.Sub,
  mul: Op.Mul,
  mod: Op.Mod,
  less: Op.Less,
  jump: Op.Jump,
  unless: Op.JumpIfFalse,
  call: Op.Call,
  return: Op.Return,
};

function assemble(arity: number, slots: number, source: string): Routine {
  const code = source.split(";").map((line) => {
    const [name, operand = "0"] = line.trim().split(" ");
    return { op: OPS[name], operand: Number(operand) };
  });
  return { arity, slots, code };
}

class Machine {
  private stack: number[] = [];
  private frames: Frame[] = [];
  steps = 0;

  constructor(private routines: Routine[]) {}

  private pop(): number {
    return this.stack.pop()!;
  }

  private enter(index: number): Frame {
    const routine = this.routines[index];
    const base = this.stack.length - routine.arity;
    for (let i = routine.arity; i < routine.slots; i++) this.stack.push(0);
    return { routine, pc: 0, base };
  }

  run(index: number, argument: number): number {
    const stack = this.stack;
    stack.push(argument);
    let frame = this.enter(index);
    while (true) {
      const { op, operand } = frame.routine.code[frame.pc++];
      this.steps++;
      switch (op) {
        case Op.Const:
          stack.push(operand);
          break;
        case Op.Load:
          stack.push(stack[frame.base + operand]);
          break;
        case Op.Store:
          stack[frame.base + operand] = this.pop();
          break;
        case Op.Add:
          stack.push(this.pop() + this.pop());
          break;
        case Op.Mul:
          stack.push(this.pop() * this.pop());
          break;
        case Op.Sub: {
          const right = this.pop();
          stack.push(this.pop() - right);
          break;
        }
        case Op.Mod: {
          const right = this.pop();
          stack.push(this.pop() % right);
          break;
        }
        case Op.Less:
          stack.push(this.pop() > this.pop() ? 1 : 0);
          break;
        case Op.Jump:
          frame.pc = operand;
          break;
        case Op.JumpIfFalse:
          if (this.pop() === 0) frame.pc = operand;
          break;
        case Op.Call:
          this.frames.push(frame);
          frame = this.enter(operand);
          break;
        case Op.Return: {
          const result = this.pop();
          while (stack.length > frame.base) stack.pop();
          const caller = this.frames.pop();
          if (caller === undefined) return result;
          stack.push(result);
          frame = caller;
        }
      }
    }
  }
}

const fibonacci = assemble(
  1,
  1,
  `load 0; const 2; less; unless 6; load 0; return;
   load 0; const 1; sub; call 0; load 0; const 2; sub; call 0; add; return`,
);
const checksum = assemble(
  1,
  3,
  `load 1; load 0; less; unless 17;
   load 2; const 31; mul; load 1; add; const 1000003; mod; store 2;
   load 1; const 1; add; store 1; jump 0; load 2; return`,
);

const machine = new Machine([fibonacci, checksum]);
console.log(`bytecode ${machine.run(0, 30)} ${machine.run(1, 5000000)} ${machine.steps}`);
