export interface Edge {
  to: string;
  weight: number;
}
export type Graph = Record<string, Edge[]>;

export function connect(graph: Graph, from: string, to: string, weight: number) {
  (graph[from] ??= []).push({ to, weight });
  (graph[to] ??= []).push({ to: from, weight });
}
