let running: (() => void) | null = null;

function signal<T>(value: T): [() => T, (next: T) => void] {
  const subscribers = new Set<() => void>();
  const read = () => {
    if (running) subscribers.add(running);
    return value;
  };
  const write = (next: T) => {
    if (Object.is(value, next)) return;
    value = next;
    for (const subscriber of [...subscribers]) subscriber();
  };
  return [read, write];
}

function effect(body: () => void) {
  const run = () => {
    const outer = running;
    running = run;
    try {
      body();
    } finally {
      running = outer;
    }
  };
  run();
}

function computed<T>(formula: () => T): () => T {
  const [read, write] = signal(formula());
  effect(() => write(formula()));
  return read;
}

const [items, setItems] = signal<string[]>([]);
const [price, setPrice] = signal(3);
const total = computed(() => items().length * price());
effect(() => console.log("total", total()));
effect(() => console.log("items", items()));
setItems(["tea"]);
setPrice(3);
setPrice(4);
setItems([...items(), "jam"]);
