/** A fault in the user's file or arguments, as opposed to one in this program. */
export class InputError extends Error {}

/** Reads RFC 4180 text line by line. Blank lines are skipped. */
export class CsvReader {
  private line = 0;
  private width = 0;
  private record: string[] = [];
  /** The text so far of a quoted field that goes on in the next line. */
  private open: string | undefined;
  private openedAt = 0;

  constructor(
    private readonly name: string,
    private readonly delimiter: string,
  ) {}

  /** Gives the record that this line completes, if there is one. */
  read(line: string): string[] | undefined {
    const text = ++this.line === 1 && line.startsWith("\ufeff") ? line.slice(1) : line;
    if (text === "" && this.open === undefined) return undefined;
    for (let at = 0; at <= text.length; at++) {
      const isQuoted = this.open !== undefined || text.charAt(at) === '"';
      at = isQuoted ? this.readQuoted(text, at) : this.readPlain(text, at);
      if (this.open !== undefined) return undefined;
    }
    const record = this.record;
    this.record = [];
    this.width ||= record.length;
    if (record.length !== this.width)
      this.fail(this.line, `expected ${this.width} fields, found ${record.length}`);
    return record;
  }

  finish(): void {
    if (this.open !== undefined) this.fail(this.openedAt, "a quote is never closed");
    if (this.width === 0) throw new InputError(`${this.name}: the file is empty`);
  }

  // These two return where the field ends.
  private readPlain(text: string, start: number): number {
    const found = text.indexOf(this.delimiter, start);
    const end = found < 0 ? text.length : found;
    this.record.push(text.slice(start, end));
    return end;
  }

  private readQuoted(text: string, start: number): number {
    if (this.open === undefined) this.openedAt = this.line;
    const from = this.open === undefined ? start + 1 : start;
    let quote = text.indexOf('"', from);
    while (quote >= 0 && text.charAt(quote + 1) === '"') quote = text.indexOf('"', quote + 2);
    const field =
      (this.open ?? "") + text.slice(from, quote < 0 ? text.length : quote).replaceAll('""', '"');
    this.open = quote < 0 ? `${field}\n` : undefined;
    if (quote < 0) return text.length;
    if (quote + 1 < text.length && text.charAt(quote + 1) !== this.delimiter)
      this.fail(this.line, "text follows a closing quote");
    this.record.push(field);
    return quote + 1;
  }

  private fail(line: number, reason: string): never {
    throw new InputError(`${this.name}:${line}: ${reason}`);
  }
}
