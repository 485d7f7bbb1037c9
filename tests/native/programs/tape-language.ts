function run(code: string, input = ""): string {
  const jumps: Record<number, number> = {};
  const open: number[] = [];
  code.split("").forEach((c, i) => {
    if (c === "[") open.push(i);
    if (c === "]") {
      const start = open.pop();
      if (start === undefined) throw "unbalanced ] at " + i;
      jumps[(jumps[i] = start)] = i;
    }
  });
  const tape = new Uint8Array(64);
  const output: number[] = [];
  for (let pc = 0, cell = 0, read = 0; pc < code.length; pc++) {
    switch (code[pc]) {
      case ">":
        cell++;
        break;
      case "<":
        cell--;
        break;
      case "+":
        tape[cell]++;
        break;
      case "-":
        tape[cell]--;
        break;
      case ".":
        output.push(tape[cell]);
        break;
      case ",":
        tape[cell] = input.charCodeAt(read++);
        break;
      case "[":
        if (!tape[cell]) pc = jumps[pc];
        break;
      case "]":
        if (tape[cell]) pc = jumps[pc];
        break;
    }
  }
  return String.fromCharCode(...output);
}

console.log(run("++++++++[>+++++++++<-]>.+."));
console.log(run(">,[>,]<[.<]", "stressed"));
console.log(run("-.").charCodeAt(0));
try {
  run("+]");
} catch (thrown) {
  console.log(typeof thrown, thrown);
}
