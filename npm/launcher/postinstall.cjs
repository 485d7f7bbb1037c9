// Puts the executable in the place of its launcher, so that no Node.js starts in front of it. If this does not run, or
// fails, the launcher still works.
"use strict";
const fs = require("node:fs");
const path = require("node:path");

// Windows' shims, and Yarn 2 and 3, give a package's commands to Node.js whatever they hold.
const needsScript =
  process.platform === "win32" || /^yarn\/[23]\./.test(process.env.npm_config_user_agent ?? "");

// @ts-expect-error: only the packed package has this.
for (const file of needsScript ? [] : Object.values(require("./package.json").bin)) {
  const launcher = path.join(__dirname, file);
  const copy = `${launcher}.new`;
  try {
    // The launcher may be a hard link into the package manager's store, so it is not written to.
    fs.copyFileSync(require("./platform.cjs").executable(), copy, fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(copy, 0o755);
    fs.renameSync(copy, launcher);
  } catch (error) {
    fs.rmSync(copy, { force: true });
    console.warn(`silt will be started through Node.js. ${/** @type {Error} */ (error).message}`);
  }
}
