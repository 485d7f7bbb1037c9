// Scratch projects for the tests that run the executable named by $SILT.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const silt = path.resolve(process.env.SILT ?? "build/release/silt");

// Its formatted form shows the indentation, the quotes and whether there are semicolons.
export const messy = 'if (a) { b("x") }\n';
export const tidy = 'if (a) {\n  b("x");\n}\n';

// Among a project's files, installs the Prettier of `npm install --prefix tools`.
export const withPrettier = {
  "node_modules/prettier": {
    link: fileURLToPath(new URL("../../tools/node_modules/prettier", import.meta.url)),
  },
};

// silt trusts a file's time stamps only once the clock has moved on from them.
export const letFilesSettle = () => setTimeout(50);

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "silt-test-")));
fs.chmodSync(scratch, 0o755);
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
let projects = 0;

export const isWindows = process.platform === "win32";
// The options of a test that runs a POSIX tool.
export const posixOnly = { skip: isWindows };

// Windows lets only some users make links, and Wine only says that it has. Projects then get copies instead.
export const canLink = (() => {
  try {
    fs.symlinkSync(scratch, path.join(scratch, "link"));
    return fs.existsSync(path.join(scratch, "link"));
  } catch {
    return false;
  }
})();

export class Project {
  // A file's value is its text, `{ link }` for a symbolic link, or null for a folder.
  constructor(files = {}) {
    this.root = path.join(scratch, `project ${++projects}`);
    this.cache = `${this.root} cache`;
    fs.mkdirSync(this.root);
    this.write(files);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = this.path(name);
      fs.mkdirSync(content === null ? file : path.dirname(file), { recursive: true });
      if (content === null) continue;
      if (typeof content === "string" || Buffer.isBuffer(content)) fs.writeFileSync(file, content);
      else if (canLink) fs.symlinkSync(content.link, file);
      else
        fs.cpSync(path.resolve(path.dirname(file), content.link), file, {
          recursive: true,
          dereference: true,
        });
    }
  }

  path(name) {
    return path.join(this.root, name);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  // The text of every regular file, by name.
  files(folder = "") {
    const entries = fs.readdirSync(this.path(folder), { withFileTypes: true }).flatMap((entry) => {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) return Object.entries(this.files(name));
      return entry.isFile() ? [[name, this.read(name)]] : [];
    });
    return Object.fromEntries(entries);
  }

  run([program, ...words], { cwd = "", env, ...options } = {}) {
    const { CI, FORCE_COLOR, NO_COLOR, NODE_TEST_CONTEXT, ...inherited } = process.env;
    const result = spawnSync(program, words, {
      cwd: this.path(cwd),
      env: { ...inherited, TERM: "xterm", XDG_CACHE_HOME: this.cache, ...env },
      encoding: "utf8",
      timeout: 120_000,
      maxBuffer: 1 << 28,
      ...options,
    });
    if (result.error && result.error.code !== "EPIPE") throw result.error;
    const anonymous = (text) => text?.replaceAll(this.root.replaceAll(path.sep, "/"), "<root>");
    return {
      status: result.status ?? result.signal,
      stdout: anonymous(result.stdout),
      stderr: anonymous(result.stderr),
    };
  }

  fmt(words, options) {
    return this.run([silt, "fmt", ...words], options);
  }
}
