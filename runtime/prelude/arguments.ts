// util.parseArgs.

function __argumentError(message: string, code: string): Error {
  return __coded(new TypeError(message), `ERR_PARSE_ARGS_${code}`);
}

class __ArgumentReader {
  values: any = new __Bare();
  positionals: string[] = [];
  __words: string[];
  __options: any;
  __isStrict: boolean;
  __takesPositionals: boolean;

  constructor(config: any) {
    __optionsOf(config, " tokens allowNegative ");
    this.__words = [...(config.args ?? process.argv.slice(2))];
    this.__options = config.options ?? {};
    this.__isStrict = config.strict ?? true;
    this.__takesPositionals = config.allowPositionals ?? !this.__isStrict;
  }
  __option(name: string): any {
    return silt_has(this.__options, name) ? this.__options[name] : undefined;
  }
  __readAll(): void {
    while (this.__words.length > 0) {
      const word = this.__words.shift();
      if (word === "--") for (const rest of this.__words.splice(0)) this.__keepPositional(rest);
      else if (word.startsWith("--")) this.__readLong(word);
      else if (word.startsWith("-") && word !== "-") this.__readShort(word);
      else this.__keepPositional(word);
    }
    for (const name of Object.keys(this.__options)) {
      const fallback = this.__option(name).default;
      if (fallback !== undefined) this.values[name] ??= fallback;
    }
  }
  // --name, --name=value
  __readLong(word: string): void {
    const equals = word.indexOf("=", 3);
    const written = equals < 0 ? word : word.slice(0, equals);
    this.__keep(written.slice(2), written, equals < 0 ? undefined : word.slice(equals + 1));
  }
  // -a, -abc, -ovalue
  __readShort(word: string): void {
    for (let at = 1; at < word.length; at++) {
      const name =
        Object.keys(this.__options).find((key: string) => this.__option(key).short === word[at]) ??
        word[at];
      const takesRest = this.__option(name)?.type === "string" && at + 1 < word.length;
      this.__keep(name, `-${word[at]}`, takesRest ? word.slice(at + 1) : undefined);
      if (takesRest) return;
    }
  }
  __keep(name: string, written: string, attached: string | undefined): void {
    const option = this.__option(name);
    const takesText = option?.type === "string";
    const text = attached ?? (takesText ? this.__words.shift() : undefined);
    if (this.__isStrict) {
      const hint = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- "${written}"`;
      if (option === undefined)
        throw __argumentError(
          `Unknown option '${written}'${this.__takesPositionals ? hint : ""}`,
          "UNKNOWN_OPTION",
        );
      const forms = `${option.short === undefined ? "" : `-${option.short}, `}--${name}`;
      if (takesText && text === undefined)
        throw __argumentError(`Option '${forms} <value>' argument missing`, "INVALID_OPTION_VALUE");
      if (!takesText && text !== undefined)
        throw __argumentError(
          `Option '${forms}' does not take an argument`,
          "INVALID_OPTION_VALUE",
        );
      if (attached === undefined && text?.length > 1 && text.startsWith("-"))
        throw __argumentError(`Option '${written}' argument is ambiguous.`, "INVALID_OPTION_VALUE");
    }
    if (name === "__proto__") return;
    this.values[name] = option?.multiple
      ? [...(this.values[name] ?? []), text ?? true]
      : (text ?? true);
  }
  __keepPositional(word: string): void {
    if (!this.__takesPositionals)
      throw __argumentError(
        `Unexpected argument '${word}'. This command does not take positional arguments`,
        "UNEXPECTED_POSITIONAL",
      );
    this.positionals.push(word);
  }
}
