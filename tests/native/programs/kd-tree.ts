type Vector = number[];
interface KdNode {
  point: Vector;
  axis: number;
  below?: KdNode;
  above?: KdNode;
}

function build(points: Vector[], depth = 0): KdNode | undefined {
  if (points.length === 0) return undefined;
  const axis = depth % points[0].length;
  points.sort((a, b) => a[axis] - b[axis]);
  const mid = points.length >> 1;
  return {
    point: points[mid],
    axis,
    below: build(points.slice(0, mid), depth + 1),
    above: build(points.slice(mid + 1), depth + 1),
  };
}

const squared = (a: Vector, b: Vector) => a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0);

function nearest(root: KdNode, target: Vector) {
  let best = { point: root.point, distance: Infinity };
  let visited = 0;
  const descend = (node?: KdNode) => {
    if (!node) return;
    visited++;
    const distance = squared(node.point, target);
    if (distance < best.distance) best = { point: node.point, distance };
    const gap = target[node.axis] - node.point[node.axis];
    const [near, far] = gap < 0 ? [node.below, node.above] : [node.above, node.below];
    descend(near);
    if (gap * gap < best.distance) descend(far);
  };
  descend(root);
  return { ...best, visited };
}

const tree = build(
  Array.from({ length: 400 }, (_, i) => [(i * 13) % 101, (i * 47) % 89, (i * 71) % 97]),
)!;
console.log(nearest(tree, [50, 50, 50]), nearest(tree, [0.5, 88, -3]));
console.log(
  build([
    [1, 2],
    [3, 4],
  ]),
);
