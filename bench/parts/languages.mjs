// Each language, files that all need changing, and the cache.
import fs from "node:fs";
import path from "node:path";
import { filesBelow, prepareLanguages, sizeOf } from "../inputs.mjs";
import { figure, peerScript, race, ratio, silt, table, time, work } from "../measure.mjs";

/** @import { Job, Part } from "../measure.mjs" */

/** @type {(...words: string[]) => Job} */
const siltJob = (...words) => ({ command: [silt, "fmt", "--no-config", ...words], differs: /^/ });
/** @type {(...words: string[]) => Job} */
const oxfmtJob = (...words) => ({
  command: [peerScript("oxfmt"), "--config=embedding.json", ...words],
  differs: /^/,
});

/** @type {Part} */
export function languages({ runs }) {
  const rows = prepareLanguages().map((folder) => {
    const files = filesBelow(folder);
    const { own, peer, start, reading } = race(
      {
        own: siltJob("--list-different", folder),
        peer: oxfmtJob("--list-different", folder),
        start: oxfmtJob("--list-different", "empty.ts"),
        reading: {
          command: ["grep", "--recursive", "--quiet", "--fixed-strings", "a text that no file has", folder],
          differs: /^/,
        },
      },
      runs,
    );
    const megabytes = files.reduce((sum, name) => sum + sizeOf(name), 0) / 1e6;
    return [
      `${path.basename(folder)}: ${figure(files.length)} files, ${figure(megabytes)} MB`,
      time(own.ms),
      time(peer.ms),
      ratio(peer.ms / own.ms),
      ratio((peer.ms - start.ms) / own.ms),
      ratio(own.megabytes / peer.megabytes),
      time(reading.ms),
    ];
  });
  return table(
    ["Input", "silt", "oxfmt", "Ratio", "Without oxfmt's start-up", "Memory", "Reading the files"],
    rows,
  );
}

/** @type {Part} */
export function writing({ runs }) {
  const prepare = () => {
    fs.cpSync(path.join(work, "tree"), path.join(work, "rewritten"), { recursive: true });
    for (const name of filesBelow("rewritten")) fs.appendFileSync(path.join(work, name), "\n\n");
  };
  const { own, peer } = race(
    {
      own: { ...siltJob("--write", "--log-level=error", "rewritten"), prepare },
      peer: { ...oxfmtJob("--write", "rewritten"), prepare },
    },
    runs,
  );
  fs.rmSync(path.join(work, "rewritten"), { recursive: true });
  const cached = siltJob("--check", "--cache", "--cache-location=cache-file", "tree");
  const forget = () => fs.rmSync(path.join(work, "cache-file"), { force: true });
  const { first, second } = race({ first: { ...cached, prepare: forget }, second: cached }, runs);
  return table(
    ["Run", "silt", "Baseline", "Ratio"],
    [
      ["`--write`, beside oxfmt", time(own.ms), time(peer.ms), ratio(peer.ms / own.ms)],
      [
        "A second `--cache --check`, beside the first",
        time(second.ms),
        time(first.ms),
        ratio(first.ms / second.ms),
      ],
    ],
  );
}
