type Term =
  | { tag: "var"; name: string }
  | { tag: "abs"; param: string; body: Term }
  | { tag: "app"; fn: Term; arg: Term };

const v = (name: string): Term => ({ tag: "var", name });
const lam = (params: string, body: Term): Term =>
  [...params].reduceRight((inner: Term, param): Term => ({ tag: "abs", param, body: inner }), body);
const app = (...terms: Term[]) => terms.reduce((fn, arg) => ({ tag: "app", fn, arg }));

function assertNever(x: never): never {
  throw new Error("unexpected " + JSON.stringify(x));
}

let fresh = 0;
function substitute(term: Term, name: string, value: Term): Term {
  switch (term.tag) {
    case "var":
      return term.name === name ? value : term;
    case "app":
      return {
        ...term,
        fn: substitute(term.fn, name, value),
        arg: substitute(term.arg, name, value),
      };
    case "abs": {
      const param = term.param[0] + fresh++;
      return {
        tag: "abs",
        param,
        body: substitute(substitute(term.body, term.param, v(param)), name, value),
      };
    }
    default:
      return assertNever(term);
  }
}

function normalize(term: Term): Term {
  if (term.tag === "var") return term;
  if (term.tag === "abs") return { ...term, body: normalize(term.body) };
  const fn = normalize(term.fn);
  return fn.tag === "abs"
    ? normalize(substitute(fn.body, fn.param, term.arg))
    : app(fn, normalize(term.arg));
}

const show = (t: Term): string =>
  t.tag === "var"
    ? t.name
    : t.tag === "abs"
      ? `λ${t.param}.${show(t.body)}`
      : `(${show(t.fn)} ${show(t.arg)})`;
const church = (n: number) =>
  lam(
    "fx",
    Array.from({ length: n }).reduce<Term>((body) => app(v("f"), body), v("x")),
  );
const times = lam("mnf", app(v("m"), app(v("n"), v("f"))));
console.log(show(normalize(app(times, church(2), church(3)))));
