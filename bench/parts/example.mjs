// The example tool, compiled by silt, beside Node and beside Bun's compiled executable.
import fs from "node:fs";
import path from "node:path";
import { sizeOf } from "../inputs.mjs";
import {
  figure,
  output,
  peerExecutable,
  peerScript,
  race,
  root,
  silt,
  table,
  time,
  timeAndMemory,
  work,
} from "../measure.mjs";

/** @import { Part } from "../measure.mjs" */

const ROWS = 1e6;

function prepare() {
  const folder = path.join(work, "example");
  fs.cpSync(path.join(root, "examples/native"), folder, { recursive: true });
  output(["npm", "install", "--prefix", folder, "--silent", "--ignore-scripts"]);
  const orders = fs.readFileSync(path.join(folder, "orders.csv"), "utf8");
  const rows = orders.slice(orders.indexOf("\n") + 1);
  fs.writeFileSync(
    path.join(folder, "large.csv"),
    orders + rows.repeat(ROWS / rows.trimEnd().split("\n").length),
  );
}

/** @type {Part} */
export function example({ runs }) {
  prepare();
  const entry = "example/csvstat.ts";
  output([silt, "build", entry, "-o", "example/by-silt"]);
  output([
    peerExecutable("@oven", "bun-", "bin/bun"),
    "build",
    "--compile",
    entry,
    "--outfile=example/by-bun",
  ]);
  output([
    peerScript("esbuild"),
    entry,
    "--bundle",
    "--platform=node",
    "--format=esm",
    "--log-level=error",
    "--outfile=example/bundle.mjs",
  ]);
  const tools = {
    silt: ["example/by-silt"],
    Node: [process.execPath, "example/bundle.mjs"],
    "`bun build --compile`": ["example/by-bun"],
  };

  /** @param {string} file */
  const jobsOn = (file) =>
    Object.fromEntries(
      Object.entries(tools).map(([name, words]) => [
        name,
        { command: [...words, "--by", "shop", `example/${file}`] },
      ]),
    );
  const results = Object.values(jobsOn("large.csv")).map(({ command }) => output(command));
  if (new Set(results).size > 1) throw new Error("The builds of the example print different results");
  const small = race(jobsOn("orders.csv"), runs);
  const large = race(jobsOn("large.csv"), Math.min(runs, 3));
  const rows = Object.entries(tools).map(([name, [program]]) => [
    name,
    `${figure(sizeOf(path.relative(work, path.resolve(work, program))) / 2 ** 20)} MB`,
    time(small[name].ms),
    timeAndMemory(large[name]),
  ]);
  return table(["Tool", "Executable", "Start-up", "A million rows"], rows);
}
