// Node's library as tools use it.
import assert from "node:assert/strict";
import { execFile, execSync, spawn, spawnSync } from "node:child_process";
import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { open } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import querystring from "node:querystring";
import { createInterface } from "node:readline";
import { PassThrough, Readable, Transform, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import util from "node:util";

const { log } = console;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tools-"));
process.chdir(folder);
process.on("exit", (code) => {
  fs.rmSync(folder, { recursive: true });
  log("exit", code);
});

const upper = new Transform({
  transform: (chunk, _, done) => done(null, `${chunk}`.toUpperCase()),
  flush: (done) => done(null, "end"),
});
const numbered = async function* (source) {
  for await (const n of source) yield `line ${n} é\n`;
};
await pipeline(Readable.from(Array(3000).keys()), numbered, upper, fs.createWriteStream("a.txt"));
let count = 0;
let last;
for await (last of createInterface({
  input: fs.createReadStream("a.txt", { highWaterMark: 1001 }),
}))
  count++;
log(
  count,
  last,
  fs.statSync("a.txt").size,
  await fs.createReadStream("a.txt", { start: 5, end: 8, encoding: "utf8" }).toArray(),
);
log(await pipeline(fs.createReadStream("absent"), new PassThrough()).catch((error) => error.message));

const events = [];
const slow = new Writable({
  highWaterMark: 2,
  write: (chunk, _, done) => setImmediate(done, void events.push(`${chunk}`)),
});
for (const name of ["drain", "finish", "close"]) slow.on(name, () => events.push(name));
Readable.from(["ab", "c", "de"]).pipe(slow);
await once(slow, "close");
log(events, upper instanceof Writable);
const sized = new PassThrough().end("abcdefg");
sized.on("readable", () => {
  for (let part; (part = sized.read(3)) !== null;) log(part);
});
await once(sized, "end");

fs.mkdirSync("d/e", { recursive: true });
fs.writeFileSync(pathToFileURL("d/e/b c.txt"), "text");
fs.symlinkSync("e", "d/link");
fs.cpSync("d/e", "copy", { recursive: true });
fs.utimesSync("copy/b c.txt", 1, new Date(2000));
log(fs.readdirSync("copy"), fs.readlinkSync("d/link"), fs.statSync("copy/b c.txt").mtime);
log(
  await util.promisify(fs.readFile)("copy/b c.txt", "utf8"),
  await new Promise((done) => fs.stat("x", (error) => done(error.code))),
);
const handle = await open("d/link/b c.txt", "r+");
await handle.write("N", 0);
log(await handle.read(Buffer.alloc(3), 0, 3, 0), await handle.close());

log(
  execSync("tr a-z A-Z", { input: "piped", encoding: "utf8" }),
  spawnSync("sh", ["-c", "echo $A >&2; exit 3"], { env: { A: 1 }, encoding: "utf8" }).output,
);
log(spawnSync("./absent").error.code, await util.promisify(execFile)("printf", ["%s", "a b"]));
const child = spawn("cat");
child.stdin.end("x".repeat(200000));
const closed = once(child, "close");
log(Buffer.concat(await child.stdout.toArray()).length, await closed);
const sleeper = spawn("sleep", ["60"]);
sleeper.kill();
log(await once(sleeper, "exit"), (await once(spawn("./absent"), "error"))[0].message);

const keeper = setInterval(() => {}, 1000);
log(await new Promise((done) => process.once("SIGUSR2", done).kill(process.pid, "SIGUSR2")));
clearInterval(keeper);
log(
  await sleep(5000, 0, { signal: AbortSignal.timeout(1) }).catch((error) => [error.name, error.cause.name]),
);
process.env.NUMBER = 1;
process.stdout.write(`${typeof process.env.NUMBER} ${process.stdout.isTTY}\n`);

const url = new URL("../a b/./c?x=1&y=é z#top", "HTTPS://me:pw@Example.com:443/p/q/r");
url.searchParams.append("x", "2&3");
log(url, fileURLToPath("file:///a%20b"), URL.canParse("nothing"), querystring.parse("a=1&a=2&b=c+d"));
const decoder = new StringDecoder("utf8");
const bytes = Buffer.from("a€b");
log(
  [decoder.write(bytes.subarray(0, 2)), decoder.end(bytes.subarray(2))],
  bytes.indexOf("b"),
  bytes.readFloatLE(1),
  Buffer.from(bytes.buffer, bytes.byteOffset, 2),
);
log(createHash("sha1").update("a").digest("hex"), createHmac("sha256", "key").update("a").digest("base64"));
log(
  util.inspect({ a: [1, "b", null], c: { d: { e: {} } } }, { colors: true, depth: 1 }),
  util.inspect({ b: 1, a: [2] }, { compact: false, sorted: true }),
);
log(
  { [util.inspect.custom]: () => "custom" },
  util.stripVTControlCharacters("\x1b[1mbold\x1b[22m"),
  util.types.isPromise(1),
);
log(
  util.parseArgs({
    args: ["-v", "x"],
    options: { verbose: { type: "boolean", short: "v" } },
    allowPositionals: true,
  }),
);
assert.deepEqual(new Map([[1, { a: new Set([2n]) }]]), new Map([[1, { a: new Set([2n]) }]]));
log(
  createHash("sha512").update("a".repeat(111)).update("b".repeat(130)).digest("hex"),
  createHmac("sha384", "key").update("").digest("hex"),
);
assert.throws(() => assert.deepEqual([1], ["1"]), { code: "ERR_ASSERTION" });

process.once("uncaughtException", (error) => log("uncaught", error.message));
process.once("unhandledRejection", (reason) => log("unhandled", reason));
setTimeout(() => {
  throw new Error("late");
});
Promise.reject("nobody");
