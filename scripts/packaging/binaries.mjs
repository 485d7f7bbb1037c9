// Executables and add-ons, and the licences of what is linked into them.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Binary
 * @property {string} file
 * @property {string} platform as Node.js names it, such as linux-x64
 * @property {string} [target] for a build by Zig, such as linux-x64-musl
 */

/** @type {(file: string) => Binary} */
export const ofThisMachine = (file) => ({
  file: path.resolve(file),
  platform: `${process.platform}-${process.arch}`,
});

/**
 * The fields that keep a package manager from installing a package on another platform.
 * @type {(platform: string) => { os: string[], cpu: string[] }}
 */
export function onlyFor(platform) {
  const [os, cpu] = platform.split("-");
  return { os: [os], cpu: [cpu] };
}

/** @type {(debianPackage: string) => string} */
const debianNotice = (debianPackage) => `/usr/share/doc/${debianPackage}/copyright`;

/** @type {(target: string) => Record<string, string>} */
function zigLicences(target) {
  const settings = execFileSync("zig", ["env"], { encoding: "utf8" });
  const library = settings.match(/lib_dir\W+?"(.*)"/)?.[1];
  return {
    zig: "npm/zig.LICENSE",
    libcxx: `${library}/libcxx/LICENSE.TXT`,
    libcxxabi: `${library}/libcxxabi/LICENSE.TXT`,
    libunwind: `${library}/libunwind/LICENSE.TXT`,
    ...(target.endsWith("musl") && { musl: `${library}/libc/musl/COPYRIGHT` }),
    ...(target.startsWith("win32") && { "mingw-w64": `${library}/libc/mingw/COPYING` }),
  };
}

// Debian's notices refer to these texts instead of holding them.
const gnuLicences = {
  gcc: debianNotice("libstdc++6"),
  glibc: debianNotice("libc6"),
  "GPL-3": "/usr/share/common-licenses/GPL-3",
  "LGPL-2.1": "/usr/share/common-licenses/LGPL-2.1",
};

/** @type {(stage: import("./stage.mjs").Stage, binary: Binary, name: string) => void} */
export function addBinary(stage, { file, target }, name) {
  stage.copy(file, name);
  // Zig has stripped its own.
  if (!target) execFileSync("strip", [name], { cwd: stage.folder });
  const licences = {
    "nlohmann-json": debianNotice("nlohmann-json3-dev"),
    tomlplusplus: debianNotice("libtomlplusplus-dev"),
    xxhash: debianNotice("libxxhash-dev"),
    ...(target ? zigLicences(target) : gnuLicences),
  };
  for (const [library, text] of Object.entries(licences)) {
    // A release has them all. A package for one machine may be made on any system.
    if (target || fs.existsSync(text)) stage.copy(text, `licenses/${library}`);
    else console.warn(`The package lacks the licence of ${library}: there is no ${text}.`);
  }
}

/** @type {(binary: Binary) => string} */
export const executableName = ({ platform }) => (platform.startsWith("win32") ? "bin/silt.exe" : "bin/silt");
