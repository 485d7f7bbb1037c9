// The packages of the `silt` command.
import { addBinary, executableName, onlyFor } from "./binaries.mjs";
import { common, Stage } from "./stage.mjs";

/** @typedef {import("./binaries.mjs").Binary} Binary */

/** @type {(executable: Binary) => Stage} */
function stageOf(executable) {
  const stage = new Stage(`silt-${common.version}-${executable.platform}`);
  stage.copy("README.md", "README.md");
  addBinary(stage, executable, executableName(executable));
  return stage;
}

/** @type {(executable: Binary, output: string) => string} */
export const packArchive = (executable, output) =>
  stageOf(executable).archive(executable.platform.startsWith("win32") ? "zip" : "tar.gz", output);

/**
 * An npm package of one executable.
 * @type {(executable: Binary, fields: object, output: string) => string}
 */
export const packExecutable = (executable, fields, output) =>
  stageOf(executable).pack({ ...fields, ...common, ...onlyFor(executable.platform) }, output);

/**
 * Has `bin/NAME` start the executable from one of the packages `natives`, and gives the manifest's fields for that.
 * @type {(stage: Stage, name: string, natives: string[]) => object}
 */
export function addLauncher(stage, name, natives) {
  stage.copy("npm/launcher", ".");
  stage.write(`bin/${name}`, launcherOf(name), 0o755);
  return {
    bin: { [name]: `bin/${name}` },
    scripts: { postinstall: "node postinstall.cjs" },
    optionalDependencies: Object.fromEntries(natives.map((native) => [native, common.version])),
  };
}

/** @type {(name: string) => string} */
export const launcherOf = (name) =>
  `#!/usr/bin/env node\nrequire("../platform.cjs").launch(${JSON.stringify(name)});\n`;
