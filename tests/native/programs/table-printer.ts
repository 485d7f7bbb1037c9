interface Column<Row> {
  title: string;
  key: keyof Row;
  align?: "left" | "right";
}

function printTable<Row>(rows: Row[], columns: Column<Row>[]): void {
  const cells = rows.map((row) => columns.map((column) => String(row[column.key] ?? "-")));
  const widths = columns.map((column, i) =>
    Math.max(column.title.length, ...cells.map((line) => line[i].length)),
  );
  const format = (line: string[]) =>
    line
      .map((cell, i) =>
        columns[i].align === "right" ? cell.padStart(widths[i]) : cell.padEnd(widths[i]),
      )
      .join(" | ")
      .trimEnd();
  console.log(format(columns.map((c) => c.title)));
  console.log(widths.map((w) => "-".repeat(w)).join("-+-"));
  cells.map(format).forEach((line) => console.log(line));
}

function sortBy<T, K extends keyof T>(rows: T[], key: K): T[] {
  return [...rows].sort((a, b) => (a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0));
}

interface Planet {
  name: string;
  gravity: number;
  ringed: boolean;
  largestMoon?: string;
}

const planets: Planet[] = [
  { name: "Venus", gravity: 8.87, ringed: false },
  { name: "Saturn", gravity: 10.44, ringed: true, largestMoon: "Titan" },
  { name: "Mars", gravity: 3.7, ringed: false, largestMoon: "Phobos" },
];
printTable(sortBy(planets, "gravity"), [
  { title: "Planet", key: "name" },
  { title: "g", key: "gravity", align: "right" },
  { title: "Rings", key: "ringed" },
  { title: "Moon", key: "largestMoon" },
]);
console.log(sortBy(planets, "name").map((p) => p.name));
