interface State {
  accepts?: string;
  out: State[];
}
interface Fragment {
  start: State;
  end: State;
}

function compile(postfix: string): Fragment {
  const stack: Fragment[] = [];
  for (const c of postfix) {
    const start: State = { out: [] },
      end: State = { out: [] };
    if (c === "*") {
      const inner = stack.pop()!;
      start.out.push(inner.start, end);
      inner.end.out.push(start);
    } else if (c === "|" || c === "&") {
      const [a, b] = stack.splice(-2);
      start.out = c === "|" ? [a.start, b.start] : [a.start];
      a.end.out.push(c === "|" ? end : b.start);
      b.end.out.push(end);
    } else {
      start.accepts = c;
      start.out.push(end);
    }
    stack.push({ start, end });
  }
  return stack[0];
}

function closure(states: State[]): Set<State> {
  const reached = new Set(states);
  for (const state of reached)
    if (state.accepts === undefined) state.out.forEach((next) => reached.add(next));
  return reached;
}

function matches({ start, end }: Fragment, text: string): boolean {
  let current = closure([start]);
  for (const c of text)
    current = closure([...current].filter((s) => s.accepts === c).flatMap((s) => s.out));
  return current.has(end);
}

const machine = compile("ab|*a&b&b&");
console.log(["abb", "babaabb", "ab", ""].map((text) => [text, matches(machine, text)]));
