import assert from "assert";
import { strict as s } from "node:assert";
import * as A from "node:assert/strict";
import { deepStrictEqual } from "assert";
assert(true);
assert.ok(1);
assert.equal(1, 1);
assert.strictEqual("a", "a");
s.deepEqual({ a: [1] }, { a: [1] });
A.notEqual(1, 2);
deepStrictEqual(new Map([[1, { x: 2 }]]), new Map([[1, { x: 2 }]]));
assert.throws(() => {
  throw new Error("x");
});
try {
  assert(false, "custom");
} catch (e) {
  console.log((e as Error).message, (e as Error).name);
}
console.log("ok");
import * as path from "path";
import { basename } from "node:path";
console.log(
  path.join("a", "..", "b//c", "./d.txt"),
  path.extname("x.tar.gz"),
  basename("/a/b.ts", ".ts"),
  path.dirname("/a/b/"),
  path.normalize("/../a/./b/"),
  path.resolve("/a", "b", "../c"),
  path.isAbsolute("a"),
  path.sep,
  path.relative("/a/b", "/a/c/d"),
);
console.log(
  encodeURIComponent("a b&é😀"),
  decodeURIComponent("a%20b%C3%A9"),
  encodeURI("http://a/b c?d=é#x"),
  btoa("hello"),
  atob("aGVsbG8="),
);
const bytes = new TextEncoder().encode("hé😀");
console.log(bytes, new TextDecoder().decode(bytes));
console.log(
  new Intl.NumberFormat("en-US", { minimumFractionDigits: 2 }).format(1234.5),
  (1234.5).toLocaleString("en-US", { style: "currency", currency: "USD" }),
);
