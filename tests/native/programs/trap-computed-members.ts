{
  class Vm {
    stack: number[] = [];
    push(n: number) {
      this.stack.push(n);
    }
    add() {
      this.stack.push(this.stack.pop()! + this.stack.pop()!);
    }
    dup() {
      this.stack.push(this.stack[this.stack.length - 1]);
    }
    get top() {
      return this.stack.at(-1);
    }
  }
  const vm = new Vm();
  vm.push(2);
  const ops: ("add" | "dup")[] = ["dup", "add", "dup"];
  for (const op of ops) vm[op]();
  console.log(vm.stack);
  const key: keyof Vm = ops.length > 1 ? "top" : "stack";
  console.log(vm[key], "add" in vm, ops[0] in vm);
}

{
  type N = { type: "Num"; value: number } | { type: "Add"; left: N; right: N };
  class Eval {
    visit(n: N): number {
      return (this as any)[`visit${n.type}`](n);
    }
    visitNum(n: { value: number }) {
      return n.value;
    }
    visitAdd(n: { left: N; right: N }) {
      return this.visit(n.left) + this.visit(n.right);
    }
  }
  console.log(
    new Eval().visit({
      type: "Add",
      left: { type: "Num", value: 1 },
      right: { type: "Num", value: 2 },
    }),
  );
}

{
  const names = ["sin", "sqrt", "abs"] as const;
  for (const n of names) console.log(Math[n](4));
  const fns: Record<string, (...a: number[]) => number> = {
    max: Math.max,
    min: Math.min,
    floor: Math.floor,
    pow: Math.pow,
  };
  for (const k in fns) console.log(k, fns[k](2.5, 3));
  const { floor, PI } = Math;
  console.log(floor(PI));
  console.log(
    ["1", "2", "x"].map(Number),
    [1, 0].map(Boolean),
    [1, 2].map(String),
    ["1.5"].map(parseFloat),
    ["1", "2", "3"].map(parseInt),
    [0, 1, null].filter(Boolean),
  );
  [1, 2].forEach(console.log);
  const log = console.log;
  log("a", 1);
}

{
  class T {
    private c = 0;
    set f(v: number) {
      this.c = (v - 32) / 1.8;
    }
    get f() {
      return this.c * 1.8 + 32;
    }
  }
  const t = new T();
  const k = "f" as string;
  (t as any)[k] = 212;
  console.log(t);
  Object.assign(t, { f: 32 });
  console.log(t);
}

{
  const seen: Record<string, boolean> = {};
  const p: [number, number] = [1, 2];
  seen[p as any] = true;
  seen[p.toString()] = true;
  seen[`${p}`] = true;
  seen[String([3, [4]])] = false;
  console.log(seen, (p as any) in seen, seen[p as any]);
}

{
  const counts: Record<string, number> = Object.create(null);
  for (const w of "a b constructor a toString".split(" ")) counts[w] = (counts[w] || 0) + 1;
  console.log(Object.entries(counts), "a" in counts);
  console.log(counts);
  console.log(JSON.stringify(counts));
}
