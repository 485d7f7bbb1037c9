export interface CsvOptions {
  delimiter?: string;
  quote?: string;
}

export function parseCsv(
  text: string,
  { delimiter = ",", quote = '"' }: CsvOptions = {},
): Record<string, string>[] {
  const rows: string[][] = [[""]];
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const c = text[i],
      row = rows[rows.length - 1];
    if (c === quote && quoted && text[i + 1] === quote) row[row.length - 1] += text[i++];
    else if (c === quote) quoted = !quoted;
    else if (c === delimiter && !quoted) row.push("");
    else if (c === "\n" && !quoted) rows.push([""]);
    else if (c !== "\r") row[row.length - 1] += c;
  }
  const [header, ...body] = rows;
  return body.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])));
}
