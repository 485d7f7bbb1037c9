// Builds the executable when npm installs silt from a git URL. CMake reads CXX, CXXFLAGS, CMAKE_BUILD_TYPE and so on
// from the environment.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";

const folder = "build/npm";
const hasNinja = !spawnSync("ninja", ["--version"]).error;
const env = {
  CMAKE_BUILD_TYPE: "Release",
  CMAKE_BUILD_PARALLEL_LEVEL: String(os.availableParallelism()),
  ...(hasNinja && { CMAKE_GENERATOR: "Ninja" }),
  ...process.env,
};

/** @param {string[]} words */
function cmake(...words) {
  // Callers of `npm pack` read the tarball's name from standard output.
  const { error, status } = spawnSync("cmake", words, { env, stdio: ["ignore", process.stderr, "inherit"] });
  if (error) console.error(`Building silt needs CMake 3.25 and a C++20 compiler: ${error.message}`);
  if (status !== 0) process.exit(1);
}

// A newer compiler's warnings are no reason to fail a user's install.
cmake("-S", ".", "-B", folder, "--log-level=WARNING", "-DSILT_WERROR=OFF");
cmake("--build", folder, "--target", "silt_exe");
// package.json can give only one name for all systems, and Windows insists on this one.
if (process.platform !== "win32") fs.copyFileSync(`${folder}/silt`, `${folder}/silt.exe`);
