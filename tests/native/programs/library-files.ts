import * as fs from "fs";
import { readFileSync, writeFileSync } from "node:fs";

interface Score {
  player: string;
  points: number;
}

const FILE = "high scores.txt";

function save(scores: Score[]) {
  writeFileSync(FILE, scores.map((s) => `${s.player}\t${s.points}\n`).join(""));
}

function load(path: string): Score[] {
  try {
    return fs
      .readFileSync(path, "utf-8")
      .trimEnd()
      .split("\n")
      .map((line) => {
        const [player, points] = line.split("\t");
        return { player, points: +points };
      });
  } catch (error) {
    console.log((error as Error).message);
    return [];
  }
}

save([
  { player: "Zoë", points: 12 },
  { player: "明 🎯", points: 7.5 },
]);
save(load(FILE).concat(load("no such file")).reverse());
console.log(load(FILE));
console.log("bytes on standard input:", readFileSync(0, "utf8").length);
