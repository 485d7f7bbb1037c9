function memoize<Args extends unknown[], R>(f: (...args: Args) => R): (...args: Args) => R {
  const cache = new Map<string, R>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!cache.has(key)) cache.set(key, f(...args));
    return cache.get(key)!;
  };
}

let calls = 0;
const glob: (pattern: string, path: string) => boolean = memoize(
  (pattern: string, path: string): boolean => {
    calls++;
    if (pattern === "") return path === "";
    if (pattern.startsWith("**"))
      return glob(pattern.slice(2), path) || (path !== "" && glob(pattern, path.slice(1)));
    if (pattern[0] === "*")
      return (
        glob(pattern.slice(1), path) || (!!path && path[0] !== "/" && glob(pattern, path.slice(1)))
      );
    return (
      path.length > 0 &&
      (pattern[0] === "?" || pattern[0] === path[0]) &&
      glob(pattern.slice(1), path.slice(1))
    );
  },
);

const files = ["main.ts", "src/a.ts", "src/deep/b.ts", "src/a.js"];
for (const pattern of ["*.ts", "**.ts", "src/?.*"])
  console.log(
    pattern,
    files.filter((file) => glob(pattern, file)),
  );
console.log(glob("*a*a*a*a*a*b", "a".repeat(30)), calls);
