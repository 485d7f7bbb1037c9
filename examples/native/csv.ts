export interface Table {
  header: string[];
  rows: string[][];
}

/** A fault in the user's file or arguments, as opposed to one in this program. */
export class InputError extends Error {}

/** Reads RFC 4180 text. Lines may end in LF or CRLF, and blank lines are skipped. */
export function parseCsv(text: string, name: string, delimiter: string): Table {
  const records: string[][] = [];
  let at = text.startsWith("\ufeff") ? 1 : 0;
  let line = 1;

  const endsField = (c: string) => c === "" || c === delimiter || c === "\r" || c === "\n";

  function readField(): string {
    const start = at;
    if (text.charAt(at) !== '"') {
      while (!endsField(text.charAt(at))) at++;
      return text.slice(start, at);
    }
    // A doubled quote reads as one quoted run that is directly followed by another.
    while (text.charAt(at) === '"') {
      at = text.indexOf('"', at + 1) + 1;
      if (at === 0) throw new InputError(`${name}:${line}: a quote is never closed`);
    }
    const field = text.slice(start + 1, at - 1).replaceAll('""', '"');
    line += field.split("\n").length - 1;
    if (!endsField(text.charAt(at)))
      throw new InputError(`${name}:${line}: text follows a closing quote`);
    return field;
  }

  for (; at < text.length; line++) {
    const start = at;
    const record = [readField()];
    while (text.charAt(at) === delimiter) {
      at++;
      record.push(readField());
    }
    if (at > start) {
      const width = records.length > 0 ? records[0].length : record.length;
      if (record.length !== width)
        throw new InputError(`${name}:${line}: expected ${width} fields, found ${record.length}`);
      records.push(record);
    }
    at += text.startsWith("\r\n", at) ? 2 : 1;
  }
  if (records.length === 0) throw new InputError(`${name}: the file is empty`);
  return { header: records[0], rows: records.slice(1) };
}
