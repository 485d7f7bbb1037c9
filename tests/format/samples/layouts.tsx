import { alpha, beta, gamma } from "letters";
export * as all from "numbers";

const names = people.filter((person) => person.isAdult).map((person) => person.name).sort();
const reply = client.request(address).then((response) => { handle(response); });
const shape = schema.object({ size: 1 }).strict()[0]!.optional();
expect(screen.findAll("row").length).toEqual({
  count: 3 });
const setting = this.configuration.defaults.timeout, other = fallback.value;
const entry = { description: "a text of some length", id: registry.next.free };
const total = price * quantity + shipping(weight, distance) - discount;
if (isReady && (hasItems || isForced) && count >= limit(level)) start(first === second);
const order = (sort: string) => (sort === "up" ? "down" : "up");
const label = count === 0 && isShort ? none(kind, 1) : count === 1 ? "one" : many(count, { unit });

function describe(options: {
  depth: number }): string | undefined | Description<Options> {
  switch (options.depth) {
    case 0: return options.first === options.second; /* flat */
    default: return typeof options.depth === "number" && options.depth > 1;
  }
}

type Event = { kind: "open"; path: string } | ((reason: Error) => void) | Closed;
type Unwrapped<T> = T extends Promise<infer Inner> ? Inner : T extends Array<infer Item> ? Item : T;
interface Props { align?: "start" | "middle" | "end"; style: Styles<Theme, Variant>["root"] }

const view = <Panel open={isOpen && !isBusy} onClose={() => close(id)}>
  {isEmpty ? <Notice text={message} /> : null}
  {rows.map((row) => <Row key={row.id} {...row} />)}
</Panel>;
