// Finds the native files in the optional dependencies that were installed for this system.
"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");

const platform = `${process.platform}-${process.arch}`;

/** @type {(kind: "cli" | "addon", file: string) => string} */
function locate(kind, file) {
  const name = `@silt/${kind}-${platform}`;
  // @ts-expect-error: only the packed package has this.
  if (!require("./package.json").optionalDependencies[name])
    throw new Error(`silt has no build for ${platform}.`);
  try {
    return require.resolve(`${name}/${file}`);
  } catch (cause) {
    const advice = "Install again on this system, without leaving out optional dependencies.";
    throw new Error(`silt needs the package ${name}. ${advice}`, { cause });
  }
}

const executable = () => locate("cli", process.platform === "win32" ? "bin/silt.exe" : "bin/silt");

// `process.report` would tell too, but takes far longer.
function usesMusl() {
  try {
    return fs.readFileSync("/proc/self/maps", "latin1").includes("/ld-musl-");
  } catch {
    return fs.existsSync("/etc/alpine-release");
  }
}

function loadAddon() {
  const library = process.platform !== "linux" ? "" : usesMusl() ? "-musl" : "-glibc";
  return require(locate("addon", `silt${library}.node`));
}

/**
 * Runs the executable with this process's arguments, and ends as it does.
 * @param {string} name what the executable takes its own name to be
 */
function launch(name) {
  try {
    const run = spawnSync(executable(), process.argv.slice(2), { argv0: name, stdio: "inherit" });
    if (run.error) throw run.error;
    if (run.signal) process.kill(process.pid, run.signal);
    process.exitCode = run.status ?? 2;
  } catch (error) {
    console.error(`[error] ${/** @type {Error} */ (error).message}`);
    process.exitCode = 2;
  }
}

module.exports = { executable, launch, loadAddon };
