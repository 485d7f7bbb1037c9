type Result<T, E = string> = { ok: true; value: T } | { ok: false; error: E };

const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
const fail = <E>(error: E): Result<never, E> => ({ ok: false, error });

function andThen<T, U, E>(result: Result<T, E>, next: (value: T) => Result<U, E>): Result<U, E> {
  return result.ok ? next(result.value) : result;
}

function all<T>(results: Result<T>[]): Result<T[], string[]> {
  const values: T[] = [],
    errors: string[] = [];
  for (const r of results) r.ok ? values.push(r.value) : errors.push(r.error);
  return errors.length ? fail(errors) : ok(values);
}

const toNumber = (text: string): Result<number> =>
  text.trim() === "" || Number.isNaN(Number(text))
    ? fail(`"${text}" is not a number`)
    : ok(Number(text));
const inRange =
  (low: number, high: number) =>
  (n: number): Result<number> =>
    n >= low && n <= high ? ok(n) : fail(`${n} isn't in ${low}..${high}`);

function parseAddress(text: string) {
  const octets = all(text.split(".").map((part) => andThen(toNumber(part), inRange(0, 255))));
  return andThen(octets, (values) => ok(values.reduce((sum, n) => sum * 256 + n)));
}

console.log(parseAddress("192.168.1.20"));
console.log(parseAddress("1.x.300."));
