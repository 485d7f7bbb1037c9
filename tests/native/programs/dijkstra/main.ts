import { connect } from "./graph";
import type { Graph } from "./graph";
import { PriorityQueue } from "./queue";

function shortest(graph: Graph, start: string) {
  const distance: Record<string, number> = {};
  const previous: { [node: string]: string | null } = {};
  for (const node in graph) {
    distance[node] = Infinity;
    previous[node] = null;
  }
  distance[start] = 0;
  const queue = new PriorityQueue<string>();
  queue.enqueue(start, 0);
  while (!queue.isEmpty()) {
    const node = queue.dequeue()!;
    for (const { to, weight } of graph[node]) {
      if (distance[node] + weight >= distance[to]) continue;
      distance[to] = distance[node] + weight;
      previous[to] = node;
      queue.enqueue(to, distance[to]);
    }
  }
  return { distance, previous };
}

const roads: Graph = { island: [] };
const edges: [string, string, number][] = [
  ["a", "b", 7],
  ["a", "c", 9],
  ["a", "f", 14],
  ["b", "d", 15],
  ["c", "d", 11],
  ["c", "f", 2],
  ["d", "e", 6],
  ["e", "f", 9],
];
for (const edge of edges) connect(roads, ...edge);
const { distance, previous } = shortest(roads, "a");
console.log(distance);
const path: string[] = [];
for (let at: string | null = "e"; at; at = previous[at]) path.unshift(at);
console.log(path.join(" -> "));
