// URLs as in the WHATWG standard, but for hosts outside ASCII; and Node's url and querystring modules.

const __defaultPorts = {
  "http:": "80",
  "https:": "443",
  "ws:": "80",
  "wss:": "443",
  "ftp:": "21",
  "file:": "",
};

// Encodes all that is not printable ASCII, and the marks that `unsafe` lists.
function __escapeInUrl(text: string, unsafe: string): string {
  let escaped = "";
  for (const byte of silt_utf8_of(text))
    escaped +=
      byte < " " || byte > "~" || unsafe.includes(byte)
        ? `%${(256 + byte.charCodeAt(0)).toString(16).slice(1).toUpperCase()}`
        : byte;
  return escaped;
}

// Leaves bad escapes as they are.
function __unescapeInUrl(text: string): string {
  return silt_text_of_utf8(
    silt_utf8_of(text).replace(/%[\da-f]{2}/gi, (code: string) =>
      silt_char(parseInt(code.slice(1), 16)),
    ),
  );
}

function __pairsOf(query: string, separator = "&", equals = "="): [string, string][] {
  return query
    .split(separator)
    .filter((part: string) => part !== "")
    .map((part: string) => {
      const at = (part + equals).indexOf(equals);
      return [part.slice(0, at), part.slice(at + equals.length)].map((text: string) =>
        __unescapeInUrl(text.replaceAll("+", " ")),
      );
    });
}

class URLSearchParams {
  __url: URL | undefined;
  readonly [Symbol.toStringTag] = "URLSearchParams";

  constructor(given: any = "") {
    if (!silt_is_object(given)) this.__pairs = __pairsOf(`${given}`.replace(/^\?/, ""));
    else
      this.__pairs = Array.from(
        given[Symbol.iterator] ? given : Object.entries(given),
        ([name, value]: unknown[]) => [`${name}`, `${value}`],
      );
  }
  get size(): number {
    return this.__pairs.length;
  }
  get(name: string): string | null {
    return this.getAll(name)[0] ?? null;
  }
  getAll(name: string): string[] {
    return this.__pairs.filter((pair) => pair[0] === `${name}`).map((pair) => pair[1]);
  }
  has(name: string, value?: string): boolean {
    return this.getAll(name).some((held: string) => value === undefined || held === `${value}`);
  }
  append(name: string, value: string): void {
    __push(this.__pairs, [`${name}`, `${value}`]);
    this.__change(this.__pairs);
  }
  delete(name: string, value?: string): void {
    this.__change(
      this.__pairs.filter(
        (pair) => pair[0] !== `${name}` || (value !== undefined && pair[1] !== `${value}`),
      ),
    );
  }
  set(name: string, value: string): void {
    const first = this.__pairs.find((pair) => pair[0] === `${name}`);
    if (first === undefined) return this.append(name, value);
    first[1] = `${value}`;
    this.__change(this.__pairs.filter((pair) => pair === first || pair[0] !== first[0]));
  }
  sort(): void {
    this.__change(this.__pairs.sort((a: string[], b: string[]) => __compareAsText(a[0], b[0])));
  }
  forEach(visit: Function, self?: unknown): void {
    for (const [name, value] of this.__pairs) silt_apply(visit, self, [value, name, this]);
  }
  keys(): Iterable<string> {
    return this.__pairs.map((pair) => pair[0]).values();
  }
  values(): Iterable<string> {
    return this.__pairs.map((pair) => pair[1]).values();
  }
  entries(): Iterable<string[]> {
    return this.__pairs.map((pair) => [...pair]).values();
  }
  [Symbol.iterator](): Iterable<string[]> {
    return this.entries();
  }
  toString(): string {
    const escaped = (text: string) =>
      __percentEncoded(text.toWellFormed(), "*-._ ").replaceAll(" ", "+");
    return this.__pairs.map((pair) => pair.map(escaped).join("=")).join("&");
  }
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const entries = this.__pairs.map((pair) =>
      pair.map((text: string) => __inspect(text, 0)).join(" => "),
    );
    return entries.length === 0
      ? "URLSearchParams {}"
      : `URLSearchParams { ${entries.join(", ")} }`;
  }
  __change(pairs: string[][]): void {
    this.__pairs = pairs;
    if (this.__url !== undefined) this.__url.__query = pairs.length > 0 ? `?${this}` : "";
  }
}

// With "." and ".." resolved. `path` starts with a slash.
function __normalPath(path: string): string {
  const given = path.split("/").slice(1);
  const names = [];
  given.forEach((name: string, i: int) => {
    const dots = name.replace(/%2e/gi, ".");
    if (dots === "..") names.pop();
    if (dots !== "." && dots !== "..") __push(names, __escapeInUrl(name, ' "#<>?`{}'));
    else if (i === given.length - 1) __push(names, "");
  });
  return `/${names.join("/")}`;
}

const __unsafeInUser = ' "#<>?`{}/:;=@[\\]^|';

class URL {
  __scheme = "";
  __user = "";
  __password = "";
  __host: string | undefined;
  __port = "";
  __path = "";
  __query = "";
  __fragment = "";
  __parameters: URLSearchParams | undefined;
  readonly [Symbol.toStringTag] = "URL";

  constructor(text: unknown, base?: unknown) {
    if (!this.__parse(`${text}`, base === undefined ? base : new URL(base)))
      throw Object.assign(new TypeError("Invalid URL"), {
        code: "ERR_INVALID_URL",
        input: `${text}`,
      });
  }
  static parse(text: unknown, base?: unknown): URL | null {
    try {
      return new URL(text, base);
    } catch {
      return null;
    }
  }
  static canParse(text: unknown, base?: unknown): boolean {
    return URL.parse(text, base) !== null;
  }

  __isSpecial(): boolean {
    return silt_has(__defaultPorts, this.__scheme);
  }
  __parse(given: string, base: URL | undefined): boolean {
    const clean = given.replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, "");
    const [, scheme, written, query, fragment = ""] =
      /^([a-z][a-z\d+.-]*:)?([^?#]*)(\?[^#]*)?(#.*)?$/is.exec(clean);
    if (scheme === undefined && base === undefined) return false;
    this.__scheme = scheme?.toLowerCase() ?? base.__scheme;
    const rest = this.__isSpecial() ? written.replaceAll("\\", "/") : written;
    const isRelative =
      scheme === undefined || (this.__isSpecial() && base?.__scheme === this.__scheme);
    const needsHost = this.__isSpecial() && this.__scheme !== "file:";
    let path = rest;
    this.__host = this.__scheme === "file:" ? "" : undefined;
    if (rest.startsWith("//") || (needsHost && !isRelative)) {
      const [, authority, tail] = (needsHost ? /^\/*([^/]*)(.*)$/s : /^\/\/([^/]*)(.*)$/s).exec(
        rest,
      );
      const at = authority.lastIndexOf("@");
      const [user, ...password] = authority.slice(0, Math.max(at, 0)).split(":");
      this.__user = __escapeInUrl(user, __unsafeInUser);
      this.__password = __escapeInUrl(password.join(":"), __unsafeInUser);
      if (!this.__setHost(authority.slice(at + 1), "")) return false;
      path = tail;
    } else if (isRelative) {
      if (base.__host === undefined && !base.__path.startsWith("/") && !clean.startsWith("#"))
        return false;
      [this.__user, this.__password, this.__host, this.__port] = [
        base.__user,
        base.__password,
        base.__host,
        base.__port,
      ];
      if (!rest.startsWith("/"))
        path =
          rest === ""
            ? base.__path
            : (base.__path.slice(0, base.__path.lastIndexOf("/") + 1) || "/") + rest;
    }
    this.__path = path.startsWith("/")
      ? __normalPath(path)
      : this.__isSpecial()
        ? __normalPath(`/${path}`)
        : __escapeInUrl(path, "");
    this.__setQuery(query ?? (isRelative && rest === "" ? base.__query : ""));
    this.__fragment = __escapeInUrl(fragment, ' "<>`');
    return true;
  }
  __setHost(text: string, otherPort: string): boolean {
    const parts = /^(\[[\da-f:.]+\]|[^\0- #/:<>?@[\\\]^|]*)(?::(\d*))?$/i.exec(
      this.__isSpecial() ? __unescapeInUrl(text).toLowerCase() : text,
    );
    if (parts === null || +parts[2] > 65535 || (parts[1] === "" && __defaultPorts[this.__scheme]))
      return false;
    if (/[^\0-~]/.test(parts[1]))
      silt_stop("RangeError: A URL's host outside ASCII is not supported");
    const port = parts[2] ? `${+parts[2]}` : otherPort;
    this.__host = this.__scheme === "file:" && parts[1] === "localhost" ? "" : parts[1];
    this.__port = port === __defaultPorts[this.__scheme] ? "" : port;
    return true;
  }
  __setQuery(query: string): void {
    this.__query = __escapeInUrl(query, this.__isSpecial() ? " \"#<>'" : ' "#<>');
    if (this.__parameters !== undefined) this.__parameters.__pairs = __pairsOf(query.slice(1));
  }
  __toPath(): string {
    if (this.__scheme !== "file:")
      throw __coded(new TypeError("The URL must be of scheme file"), "ERR_INVALID_URL_SCHEME");
    return __unescapeInUrl(this.__path);
  }

  get href(): string {
    const user = this.__user + (this.__password && `:${this.__password}`);
    const authority = this.__host === undefined ? "" : `//${user && `${user}@`}${this.host}`;
    return this.__scheme + authority + this.__path + this.__query + this.__fragment;
  }
  set href(text: string) {
    this.__parse(new URL(text).href, undefined);
  }
  get origin(): string {
    return __defaultPorts[this.__scheme] ? `${this.__scheme}//${this.host}` : "null";
  }
  get protocol(): string {
    return this.__scheme;
  }
  set protocol(text: string) {
    const scheme = `${`${text}`.split(":")[0].toLowerCase()}:`;
    if (silt_has(__defaultPorts, scheme) === this.__isSpecial()) this.__scheme = scheme;
    if (this.__port === __defaultPorts[this.__scheme]) this.__port = "";
  }
  get username(): string {
    return this.__user;
  }
  set username(text: string) {
    this.__user = __escapeInUrl(`${text}`, __unsafeInUser);
  }
  get password(): string {
    return this.__password;
  }
  set password(text: string) {
    this.__password = __escapeInUrl(`${text}`, __unsafeInUser);
  }
  get host(): string {
    return this.hostname + (this.__port && `:${this.__port}`);
  }
  set host(text: string) {
    this.__setHost(`${text}`, this.__port);
  }
  get hostname(): string {
    return this.__host ?? "";
  }
  set hostname(text: string) {
    this.__setHost(`${text}:${this.__port}`, "");
  }
  get port(): string {
    return this.__port;
  }
  set port(text: string) {
    this.__setHost(`${this.__host}:${text}`, "");
  }
  get pathname(): string {
    return this.__path;
  }
  set pathname(text: string) {
    this.__path = __normalPath(`${text}`.replace(/^\/?/, "/"));
  }
  get search(): string {
    return this.__query === "?" ? "" : this.__query;
  }
  set search(text: string) {
    this.__setQuery(text === "" ? "" : `${text}`.replace(/^\??/, "?"));
  }
  get hash(): string {
    return this.__fragment === "#" ? "" : this.__fragment;
  }
  set hash(text: string) {
    this.__fragment = text === "" ? "" : __escapeInUrl(`${text}`.replace(/^#?/, "#"), ' "<>`');
  }
  get searchParams(): URLSearchParams {
    this.__parameters ??= new URLSearchParams(this.__query);
    this.__parameters.__url = this;
    return this.__parameters;
  }
  toString(): string {
    return this.href;
  }
  toJSON(): string {
    return this.href;
  }
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const {
      href,
      origin,
      protocol,
      username,
      password,
      host,
      hostname,
      port,
      pathname,
      search,
      searchParams,
      hash,
    } = this;
    return `URL ${__inspect({ href, origin, protocol, username, password, host, hostname, port, pathname, search, searchParams, hash }, 2)}`;
  }
}

class __module_url {
  static get URL(): unknown {
    return URL;
  }
  static get URLSearchParams(): unknown {
    return URLSearchParams;
  }
  static fileURLToPath(url: unknown): string {
    return new URL(url).__toPath();
  }
  static pathToFileURL(path: string): URL {
    const whole = __module_path.resolve(path);
    return new URL(
      `file://${__escapeInUrl(path.endsWith("/") && whole !== "/" ? `${whole}/` : whole, "%?#\\")}`,
    );
  }
}

class __module_querystring {
  static escape(text: unknown): string {
    return encodeURIComponent(text);
  }
  static unescape(text: string): string {
    return __unescapeInUrl(text);
  }
  static parse(query = "", separator?: string, equals?: string): object {
    const values = silt_create(null);
    for (const [name, value] of __pairsOf(query, separator ?? "&", equals ?? "="))
      values[name] = name in values ? [values[name], value].flat() : value;
    return values;
  }
  static stringify(values: object = {}, separator?: string, equals?: string): string {
    const spelled = (value: unknown) =>
      value === undefined || value === null || silt_is_object(value)
        ? ""
        : encodeURIComponent(value);
    const pairs = Object.entries(values).flatMap(([name, value]) =>
      [value].flat().map((item: unknown) => spelled(name) + (equals ?? "=") + spelled(item)),
    );
    return pairs.join(separator ?? "&");
  }
}
