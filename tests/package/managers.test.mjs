// Installs the packages for all platforms with each package manager, from a registry on this machine. They are those
// in the folder $SILT_PACKAGES, or else are packed from the build that $SILT lies in.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { messy, Project, silt, tidy } from "../cli/project.mjs";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

function succeed(project, words, options) {
  const { status, stdout, stderr } = project.run(words, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const shelf = new Project();
const release = path.resolve(process.env.SILT_PACKAGES ?? shelf.path("release"));
if (!process.env.SILT_PACKAGES) {
  succeed(shelf, [process.execPath, beside("../../scripts/package_all.mjs"), release, path.dirname(silt)]);
}
// Yarn asks for it although it is bundled.
const original = succeed(shelf, [
  "npm",
  "pack",
  "--silent",
  beside("../../tools/node_modules/prettier"),
]).trim();
const tarballs = fs.readdirSync(release).filter((name) => name.endsWith(".tgz"));
const server = new Worker(beside("registry.mjs"), {
  workerData: [shelf.path(original), ...tarballs.map((name) => path.join(release, name))],
});
const [registry] = await once(server, "message");
server.unref();

const yarn = [process.execPath, beside("node_modules/@yarnpkg/cli-dist/bin/yarn.js")];
const managers = {
  npm: { program: ["npm"], withoutScripts: "--ignore-scripts" },
  pnpm: {
    program: [process.execPath, beside("node_modules/pnpm/bin/pnpm.cjs")],
    withoutScripts: "--ignore-scripts",
  },
  "Yarn 1": {
    program: [process.execPath, beside("node_modules/yarn/bin/yarn.js")],
    withoutScripts: "--ignore-scripts",
  },
  "Yarn 4": { program: yarn, withoutScripts: "--mode=skip-build" },
};

function install(program, flags) {
  const project = new Project({
    "package.json": JSON.stringify({
      name: "app",
      private: true,
      devDependencies: { silt: "*", prettier: "npm:silt-prettier@*" },
      scripts: {
        silt: "silt fmt --write a.ts",
        both: "prettier --write b.ts && node api.cjs",
        broken: "silt fmt c.ts",
      },
      pnpm: { onlyBuiltDependencies: ["silt", "silt-prettier"] },
    }),
    ".yarnrc": `registry "${registry}"\ndisable-self-update-check true\n`,
    ".yarnrc.yml": JSON.stringify({
      npmRegistryServer: registry,
      unsafeHttpWhitelist: ["127.0.0.1"],
      enableScripts: true,
      enableTelemetry: false,
    }),
    "api.cjs":
      'require("fs").writeFileSync("api.txt", require("prettier").formatSync("a", { parser: "babel" }));',
    "a.ts": messy,
    "b.ts": messy,
    "c.ts": "(",
  });
  // None of this user's settings, stores or registries are used.
  const env = { PATH: process.env.PATH, HOME: project.cache, npm_config_registry: registry };
  Object.assign(env, { npm_config_audit: "false", npm_config_update_notifier: "false" });
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  const options = { env: { ...unset, ...env } };
  succeed(project, [...program, "install", ...flags], options);
  return Object.assign(project, { script: (name) => project.run([...program, "run", name], options) });
}

function assertFormats(project) {
  for (const name of ["silt", "both"]) {
    const { status, stdout, stderr } = project.script(name);
    assert.equal(status, 0, stdout + stderr);
  }
  assert.deepEqual(
    ["a.ts", "b.ts", "api.txt"].map((name) => project.read(name)),
    [tidy, tidy, "a;\n"],
  );
}

for (const [name, { program, withoutScripts }] of Object.entries(managers)) {
  test(`${name} installs the executable with no launcher`, () => {
    const project = install(program, []);
    assertFormats(project);
    const launchers = succeed(project, [
      "find",
      ".",
      "-type",
      "f",
      "-regex",
      ".*/\\(silt\\|prettier\\)/bin/[a-z]*",
    ]);
    const files = launchers.trim().split("\n");
    assert.ok(files.some((file) => file.endsWith("bin/silt")));
    for (const file of files) assert.ok(!project.read(file).startsWith("#!"), file);
  });

  test(`${name} installs a launcher without running scripts, which passes the exit code on`, () => {
    const project = install(program, [withoutScripts]);
    assertFormats(project);
    assert.equal(project.script("broken").status, 2);
  });
}

test("only this platform's packages are installed", () => {
  const platform = `${process.platform}-${process.arch}`;
  const project = install(["npm"], []);
  assert.deepEqual(fs.readdirSync(project.path("node_modules/@silt")), [
    `addon-${platform}`,
    `cli-${platform}`,
  ]);
});

test("without its optional dependencies, the command says what is missing", () => {
  const { status, stderr } = install(["npm"], ["--omit=optional"]).script("silt");
  assert.equal(status, 2);
  assert.match(stderr, /silt needs the package @silt\/cli-/);
});

test("the checksums cover every file, and the archive holds the executable and its licences", () => {
  const checked = succeed(shelf, ["sha256sum", "--check", "SHA256SUMS"], {
    cwd: path.relative(shelf.root, release),
  });
  const files = fs.readdirSync(release);
  assert.equal(checked.trim().split("\n").length, files.length - 1);
  const archive = files.find((name) => name.endsWith(`${process.platform}-${process.arch}.tar.gz`));
  const project = new Project({ "a.js": messy });
  succeed(project, ["tar", "-xzf", path.join(release, archive), "--strip-components=1"]);
  assert.equal(succeed(project, [project.path("bin/silt"), "fmt", "a.js"]), tidy);
  assert.match(project.read("licenses/xxhash"), /Yann Collet/);
});
