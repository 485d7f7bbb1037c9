#!/usr/bin/env node
// Every kind of JavaScript node, with text beyond ASCII: é, 語 and 😀.
"use strict";
import first, * as all from "./a.js" with { type: "json" };
import { second, "third one" as third } from "./b.js";
export * as inner from "./c.js";
export { second as "2nd", third };

export default class Shelf extends first {
  static #count = 0x1_0n;
  static {
    Shelf.#count++;
  }
  constructor(size = 1.5e3, ...rest) {
    super(...rest, new.target);
    this.größe = #count in size ? null : true;
  }
  get ["size"]() {
    return this?.items[0].length ?? (this?.a).b;
  }
  async *[Symbol.asyncIterator]() {
    for await (const item of this) yield* await item;
  }
}

export function visit({ a, b: [c, , d = 2], ...others }, \u0065) {
  outer: for (let i = 0; i < 3; i += 1) {
    for (const key in others) if (key) continue outer;
    else break;
  }
  do --c; while (c ** 2 > d && !a);
  while (false);
  switch (typeof a) {
    case "😀\n":
      debugger;
    default:
      [a, { c = 1 }] = [(0, c), { d, e() {}, set f(g) {} }];
  }
  try {
    throw new Error(String.raw`\u${a}`, `é${/[/]\//giu}`);
  } catch {
  } finally {
    using file = /** @type {File} */ (import(import.meta.url));
  }
}

const view = async (props) => (
  <all.Panel xml:lang="a &amp; b" open {...props} title=<></>>
    one &lt; two {/* empty */} {function () {}} {class {}}
  </all.Panel>
);
