type Context = { [name: string]: string | number | boolean | Context[] };

function expand(template: string, scopes: Context[]): string {
  const open = template.indexOf("{{");
  if (open < 0) return template;
  const close = template.indexOf("}}", open);
  const tag = template.slice(open + 2, close);
  const name = tag.startsWith("#") ? tag.slice(1) : tag;
  const value = scopes.find((scope) => scope.hasOwnProperty(name))?.[name];
  let rest = template.slice(close + 2);
  let middle: string;
  if (tag === name) middle = value === undefined ? `<missing ${name}>` : String(value);
  else {
    const end = rest.indexOf(`{{/${name}}}`);
    const body = rest.slice(0, end);
    rest = rest.slice(end + name.length + 5);
    middle = Array.isArray(value)
      ? value.map((item) => expand(body, [item, ...scopes])).join("")
      : value
        ? expand(body, scopes)
        : "";
  }
  return template.slice(0, open) + middle + expand(rest, scopes);
}

const order: Context = {
  customer: "Ada",
  currency: "€",
  paid: false,
  lines: [
    { item: "tea", price: 3.5, sale: true },
    { item: "jam", price: 4 },
  ],
};
console.log(
  expand(
    "Dear {{customer}},\n{{#lines}}* {{item}} {{currency}}{{price}}{{#sale}} (sale){{/sale}}\n{{/lines}}{{#paid}}Thanks!{{/paid}}{{footer}}",
    [order],
  ),
);
