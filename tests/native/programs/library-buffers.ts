import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { parse } from "node:path";
import { readFile } from "node:fs/promises";

const bytes = Buffer.from("héllo");
console.log(
  bytes,
  bytes.toString("hex"),
  bytes.toString("base64"),
  Buffer.from("aMOp", "base64").toString(),
);
console.log(
  Buffer.concat([bytes.subarray(0, 1), Buffer.alloc(2, "z")]).toString(),
  bytes.indexOf("l"),
  bytes.readInt16BE(1),
);
const decoder = new TextDecoder();
console.log(
  decoder.decode(bytes.subarray(0, 2), { stream: true }),
  decoder.decode(bytes.subarray(2)),
);

for (const name of ["sha256", "sha1", "md5"])
  console.log(createHash(name).update(bytes).update("long".repeat(28)).digest("hex"));
console.log(
  randomUUID()
    .split("-")
    .map((part) => part.length),
  parse("/a/b.c.ts"),
  parse("x/").dir,
);

const folder = fs.mkdtempSync("files-");
fs.mkdirSync(`${folder}/a/b`, { recursive: true });
fs.writeFileSync(`${folder}/a/secret`, bytes, { mode: 0o600 });
fs.copyFileSync(`${folder}/a/secret`, `${folder}/copy`);
fs.appendFileSync(`${folder}/copy`, "21", "hex");
const status = fs.statSync(`${folder}/copy`);
console.log(
  status.size,
  status.mode & 0o777,
  status.isFile(),
  fs.readdirSync(folder, { recursive: true }).sort(),
);
try {
  fs.writeFileSync(`${folder}/copy`, "", { flag: "wx" });
} catch (error) {
  console.log((error as { code: string }).code, await readFile(`${folder}/copy`, "utf8"));
}
fs.rmSync(folder, { recursive: true });
console.log(fs.existsSync(folder));
