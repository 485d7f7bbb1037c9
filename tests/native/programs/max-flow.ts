class FlowEdge {
  flow = 0;
  reverse!: FlowEdge;
  constructor(
    readonly to: Vertex,
    readonly capacity: number,
  ) {}
  get residual() {
    return this.capacity - this.flow;
  }
}

class Vertex {
  edges: FlowEdge[] = [];
  constructor(readonly name: string) {}

  link(to: Vertex, capacity: number) {
    const forward = new FlowEdge(to, capacity),
      backward = new FlowEdge(this, 0);
    forward.reverse = backward;
    backward.reverse = forward;
    this.edges.push(forward);
    to.edges.push(backward);
  }
}

function maxFlow(source: Vertex, sink: Vertex): number {
  let total = 0;
  for (;;) {
    const via = new Map<Vertex, FlowEdge>();
    const queue = [source];
    for (const vertex of queue)
      for (const edge of vertex.edges) {
        if (edge.residual > 0 && edge.to !== source && !via.has(edge.to)) {
          via.set(edge.to, edge);
          queue.push(edge.to);
        }
      }
    if (!via.has(sink)) return total;
    const path: FlowEdge[] = [];
    for (let edge = via.get(sink); edge; edge = via.get(edge.reverse.to)) path.push(edge);
    const pushed = Math.min(...path.map((edge) => edge.residual));
    path.forEach((edge) => {
      edge.flow += pushed;
      edge.reverse.flow -= pushed;
    });
    total += pushed;
  }
}

const [s, a, b, c, d, t] = "sabcdt".split("").map((name) => new Vertex(name));
s.link(a, 16);
s.link(b, 13);
a.link(c, 12);
b.link(a, 4);
b.link(d, 14);
c.link(b, 9);
c.link(t, 20);
d.link(c, 7);
d.link(t, 4);
console.log(
  maxFlow(s, t),
  s.edges.map((e) => `${e.to.name} ${e.flow}/${e.capacity}`),
);
