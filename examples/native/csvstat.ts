import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import minimist from "minimist";
import { CsvReader, InputError } from "./csv";
import { describe, summarize, type Tally } from "./summary";

const USAGE = `usage: csvstat [--by COLUMN] [--delimiter CHARACTER] [--json] [FILE...]
Summarises each column of CSV files that share a header. Without a file it reads standard input.`;

interface Options {
  by?: string;
  delimiter: string;
  json: boolean;
  files: string[];
}

interface Group {
  rows: number;
  columns: Tally[];
}

function parseArguments(args: string[]): Options {
  const given = minimist(args, {
    string: ["_", "by", "delimiter"],
    boolean: ["help", "json"],
    default: { delimiter: "," },
    unknown(arg: string) {
      if (arg.startsWith("-")) throw new InputError(`unknown option ${arg}\n${USAGE}`);
      return true;
    },
  });
  if (given.help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (given.by === "") throw new InputError("--by needs a value");
  if (given.delimiter.length !== 1) throw new InputError("the delimiter must be one character");
  return { by: given.by, delimiter: given.delimiter, json: given.json, files: given._ };
}

/** Calls `use` with each record of a file, or of standard input, as it arrives. */
function readRecords(
  file: string | undefined,
  delimiter: string,
  use: (record: string[]) => void,
): Promise<void> {
  const reader = new CsvReader(file ?? "standard input", delimiter);
  const lines = createInterface({
    input: file === undefined ? process.stdin : createReadStream(file),
  });
  return new Promise<void>((resolve, reject) => {
    lines.on("line", (line: string) => {
      try {
        const record = reader.read(line);
        if (record) use(record);
      } catch (error) {
        reject(error);
      }
    });
    lines.on("error", (error: Error) => reject(new InputError(error.message)));
    lines.on("close", resolve);
  }).then(() => reader.finish());
}

async function readGroups({
  files,
  delimiter,
  by,
}: Options): Promise<[string[], Map<string, Group>]> {
  const groups = new Map<string, Group>();
  let header: string[] = [];
  let key = -1;

  function checkHeader(record: string[], file: string | undefined): void {
    if (header.length > 0 && JSON.stringify(record) !== JSON.stringify(header))
      throw new InputError(`${file}: the header differs from that of ${files[0]}`);
    header = record;
    if (by === undefined) groupNamed("all");
    else if ((key = header.indexOf(by)) < 0)
      throw new InputError(`no column is named ${by}; there are ${header.join(", ")}`);
  }

  function groupNamed(name: string): Group {
    if (!groups.has(name)) groups.set(name, { rows: 0, columns: header.map(() => new Map()) });
    return groups.get(name)!;
  }

  function count(row: string[]): void {
    const group = groupNamed(key < 0 ? "all" : row[key]);
    group.rows++;
    group.columns.forEach((tally, i) => tally.set(row[i], (tally.get(row[i]) ?? 0) + 1));
  }

  for (const file of files.length > 0 ? files : [undefined]) {
    let records = 0;
    await readRecords(file, delimiter, (record) =>
      records++ === 0 ? checkHeader(record, file) : count(record),
    );
  }
  return [header, groups];
}

async function main(): Promise<void> {
  const options = parseArguments(process.argv.slice(2));
  const [header, groups] = await readGroups(options);
  for (const [group, { rows, columns: tallies }] of groups) {
    const columns = header
      .map((name, i) => ({ name, summary: summarize(tallies[i]) }))
      .filter(({ name }) => name !== options.by);
    if (options.json) {
      console.log(JSON.stringify({ group, rows, columns }));
      continue;
    }
    console.log(`${group}: ${rows} rows`);
    const width = Math.max(...columns.map(({ name }) => name.length));
    for (const { name, summary } of columns)
      console.log(`  ${name.padEnd(width)}  ${describe(summary)}`);
  }
}

main().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  console.error(`csvstat: ${error.message}`);
  process.exit(1);
});
