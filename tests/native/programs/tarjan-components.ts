export const tarjan = (graph: number[][]): number[][] => {
  let clock = 0;
  const discovered: number[] = Array(graph.length);
  const low: number[] = Array(graph.length).fill(Number.MAX_SAFE_INTEGER);
  const onStack: boolean[] = Array(graph.length).fill(false);
  const stack: number[] = [];
  const components: number[][] = [];

  const search = (node: number) => {
    discovered[node] = low[node] = clock++;
    stack.push(node);
    onStack[node] = true;
    for (const child of graph[node]) {
      if (discovered[child] === undefined) {
        search(child);
        low[node] = Math.min(low[node], low[child]);
      } else if (onStack[child]) low[node] = Math.min(low[node], discovered[child]);
    }
    if (low[node] !== discovered[node]) return;
    const component = stack.splice(stack.lastIndexOf(node));
    for (const member of component) onStack[member] = false;
    components.push(component.reverse());
  };

  for (let i = 0; i < graph.length; ++i) if (discovered[i] === undefined) search(i);
  return components;
};

console.log(tarjan([[1], [2], [0, 3], [4], [5, 7], [6], [4], []]));
console.log(tarjan([]), tarjan([[0]]));
