import { readFileSync } from "node:fs";
import { InputError, parseCsv, type Table } from "./csv";
import { describe, summarize } from "./summary";

const USAGE = `usage: csvstat [--by COLUMN] [--delimiter CHARACTER] [--json] [FILE...]
Summarises each column of CSV files that share a header. Without a file it reads standard input.`;

interface Options {
  by?: string;
  delimiter: string;
  json: boolean;
  files: string[];
}

function parseArguments(args: string[]): Options {
  const options: Options = { delimiter: ",", json: false, files: [] };
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (arg === "--help") {
      console.log(USAGE);
      process.exit(0);
    } else if (arg === "--json") options.json = true;
    else if (arg === "--by" || arg === "--delimiter") {
      if (++i === args.length) throw new InputError(`${arg} needs a value`);
      if (arg === "--by") options.by = args[i];
      else options.delimiter = args[i];
    } else if (arg.startsWith("--")) throw new InputError(`unknown option ${arg}\n${USAGE}`);
    else options.files.push(arg);
  }
  if (options.delimiter.length !== 1) throw new InputError("the delimiter must be one character");
  return options;
}

function readText(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

function readTable({ files, delimiter }: Options): Table {
  if (files.length === 0) return parseCsv(readFileSync(0, "utf8"), "standard input", delimiter);
  const tables = files.map((file) => parseCsv(readText(file), file, delimiter));
  const header = tables[0].header;
  const odd = tables.findIndex((table) => JSON.stringify(table.header) !== JSON.stringify(header));
  if (odd >= 0) throw new InputError(`${files[odd]}: the header differs from that of ${files[0]}`);
  return { header, rows: tables.flatMap((table) => table.rows) };
}

function groupRows({ header, rows }: Table, by: string | undefined): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  if (by === undefined) return groups.set("all", rows);
  const key = header.indexOf(by);
  if (key < 0) throw new InputError(`no column is named ${by}; there are ${header.join(", ")}`);
  for (const row of rows) {
    const group = groups.get(row[key]);
    if (group) group.push(row);
    else groups.set(row[key], [row]);
  }
  return groups;
}

function main(): void {
  const options = parseArguments(process.argv.slice(2));
  const table = readTable(options);
  for (const [group, rows] of groupRows(table, options.by)) {
    const columns = table.header
      .map((name, i) => ({ name, summary: summarize(rows.map((row) => row[i])) }))
      .filter(({ name }) => name !== options.by);
    if (options.json) {
      console.log(JSON.stringify({ group, rows: rows.length, columns }));
      continue;
    }
    console.log(`${group}: ${rows.length} rows`);
    const width = Math.max(...columns.map(({ name }) => name.length));
    for (const { name, summary } of columns)
      console.log(`  ${name.padEnd(width)}  ${describe(summary)}`);
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`csvstat: ${error.message}`);
  process.exit(1);
}
