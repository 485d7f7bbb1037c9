import { EventEmitter, once } from "node:events";
import * as fs from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

class Clock extends EventEmitter {
  ticks = 0;
}
const clock = new Clock();
const count = (step: number) => (clock.ticks += step);
clock.on("tick", count).once("tick", count).emit("tick", 2);
clock.emit("tick", 10);
console.log(clock.off("tick", count).emit("tick", 100), clock.ticks, clock.eventNames());

fs.writeFileSync("lines.txt", "one\r\ntwé\n\nfour\rlast");
const open = () =>
  createInterface({
    input: fs.createReadStream("lines.txt", { highWaterMark: 4 }),
    crlfDelay: Infinity,
  });
for await (const line of open()) console.log([line]);
const lengths: number[] = [];
await once(
  open().on("line", (line) => lengths.push(line.length)),
  "close",
);
for await (const chunk of fs.createReadStream("lines.txt", "utf8")) lengths.push(chunk.length);
console.log(lengths, (await once(fs.createReadStream("absent.txt").resume(), "error"))[0].code);

const options = {
  level: { type: "string", short: "l", default: "1" },
  tag: { type: "string", multiple: true },
  quiet: { type: "boolean", short: "q" },
} as const;
for (const args of [
  ["-ql9", "--tag=a", "file", "--tag", "b", "--", "-x"],
  [],
  ["--quiet=1"],
  ["--level"],
  ["-z"],
]) {
  try {
    console.log(parseArgs({ args, options, allowPositionals: true }));
  } catch (error) {
    console.log((error as Error).message);
  }
}
