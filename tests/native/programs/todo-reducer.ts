interface Todo {
  id: number;
  text: string;
  done: boolean;
}
interface State {
  todos: readonly Todo[];
  filter: "all" | "open";
  nextId: number;
}
type Action =
  | { type: "add"; text: string }
  | { type: "toggle" | "remove"; id: number }
  | { type: "filter"; filter: State["filter"] };

function reducer(state: State, action: Action): State {
  switch (action.type) {
    case "add":
      return {
        ...state,
        nextId: state.nextId + 1,
        todos: [...state.todos, { id: state.nextId, text: action.text, done: false }],
      };
    case "toggle":
      return {
        ...state,
        todos: state.todos.map((t) => (t.id === action.id ? { ...t, done: !t.done } : t)),
      };
    case "remove":
      return { ...state, todos: state.todos.filter((t) => t.id !== action.id) };
    case "filter":
      return { ...state, filter: action.filter };
  }
}

function createStore<S, A>(reduce: (state: S, action: A) => S, initial: S) {
  const history = [initial];
  return {
    get state() {
      return history[history.length - 1];
    },
    dispatch(action: A) {
      history.push(reduce(this.state, action));
    },
    rewind: (steps: number) => history.splice(-steps).length,
  };
}

const store = createStore(reducer, { todos: [], filter: "all", nextId: 1 });
const actions: Action[] = [
  { type: "add", text: "write" },
  { type: "add", text: "test" },
  { type: "toggle", id: 1 },
  { type: "filter", filter: "open" },
  { type: "remove", id: 2 },
];
actions.forEach((action) => store.dispatch(action));
console.log(store.state);
console.log(store.rewind(3), store.state);
