// A temporary folder in which the files of one package are gathered.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @type {(folder: string) => any} */
export const readManifest = (folder) =>
  JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));

const { version, description, license } = readManifest(root);
export const common = { version, description, license };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "silt-package-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export class Stage {
  /** @param {string} name of the folder, which an archive keeps */
  constructor(name = "package") {
    this.folder = path.join(fs.mkdtempSync(path.join(scratch, "stage-")), name);
    this.copy("LICENSE", "LICENSE");
    this.copy("npm/NOTICE", "NOTICE");
  }

  /** @type {(from: string, name: string) => void} */
  copy(from, name) {
    fs.cpSync(path.resolve(root, from), path.join(this.folder, name), { recursive: true, dereference: true });
  }

  /** @type {(name: string, text: string, mode?: number) => void} */
  write(name, text, mode = 0o644) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { mode });
  }

  /**
   * Makes an npm package, and gives its path.
   * @type {(manifest: object, output: string) => string}
   */
  pack(manifest, output) {
    this.write("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
    fs.mkdirSync(output, { recursive: true });
    const words = ["pack", "--silent", "--pack-destination", path.resolve(output)];
    return path.resolve(output, execFileSync("npm", words, { cwd: this.folder, encoding: "utf8" }).trim());
  }

  /**
   * Makes an archive with the folder's name, and gives its path.
   * @type {(format: "tar.gz" | "zip", output: string) => string}
   */
  archive(format, output) {
    const { dir: cwd, base: name } = path.parse(this.folder);
    const file = path.resolve(output, `${name}.${format}`);
    fs.mkdirSync(output, { recursive: true });
    fs.rmSync(file, { force: true });
    if (format === "zip") execFileSync("zip", ["-qrX", file, name], { cwd });
    else execFileSync("tar", ["-czf", file, "--owner=0", "--group=0", name], { cwd });
    return file;
  }
}
