// Node's path module, for POSIX paths.

// The names along a path, without "." and with ".." resolved where it can be.
function __segments(path: string): string[] {
  const names = [];
  for (const name of path.split("/")) {
    if (name === "" || name === ".") continue;
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== ".." || !path.startsWith("/")) names.push(name);
  }
  return names;
}

// Where the last name starts and ends.
function __lastName(path: string): [number, number] {
  let end = path.length;
  while (end > 0 && path[end - 1] === "/") end--;
  return [end === 0 ? 0 : path.lastIndexOf("/", end - 1) + 1, end];
}

class __module_path {
  static get sep(): string {
    return "/";
  }
  static get posix(): unknown {
    return __module_path;
  }
  static isAbsolute(path: string): boolean {
    return path.startsWith("/");
  }
  static normalize(path: string): string {
    const names = __segments(path).join("/");
    const end = path.endsWith("/") ? "/" : "";
    if (!path.startsWith("/")) return (names || ".") + end;
    return names === "" ? "/" : `/${names}${end}`;
  }
  static join(...parts: string[]): string {
    return __module_path.normalize(parts.filter((part) => part !== "").join("/"));
  }
  static resolve(...parts: string[]): string {
    let path = process.cwd();
    for (const part of parts) path = part.startsWith("/") ? part : `${path}/${part}`;
    return `/${__segments(path).join("/")}`;
  }
  static relative(from: string, to: string): string {
    const start = __segments(__module_path.resolve(from));
    const goal = __segments(__module_path.resolve(to));
    let shared = 0;
    while (shared < start.length && start[shared] === goal[shared]) shared++;
    return [...start.slice(shared).fill(".."), ...goal.slice(shared)].join("/");
  }
  static dirname(path: string): string {
    const [start] = __lastName(path);
    if (start > 2 || (start === 2 && !path.startsWith("/"))) return path.slice(0, start - 1);
    return start === 2 ? "//" : path.startsWith("/") ? "/" : ".";
  }
  static basename(path: string, suffix = ""): string {
    const [start, end] = __lastName(path);
    const name = path.slice(start, end);
    if (suffix === path) return "";
    return name !== suffix && name.endsWith(suffix)
      ? name.slice(0, name.length - suffix.length)
      : name;
  }
  static parse(path: string): object {
    const root = path.startsWith("/") ? "/" : "";
    const base = __module_path.basename(path);
    const ext = __module_path.extname(path);
    const [start] = __lastName(path);
    return {
      root,
      dir: start > 1 ? path.slice(0, start - 1) : root,
      base,
      ext,
      name: base.slice(0, base.length - ext.length),
    };
  }
  static extname(path: string): string {
    const name = __module_path.basename(path);
    const dot = name.lastIndexOf(".");
    return dot <= 0 || name === ".." ? "" : name.slice(dot);
  }
}
