// Packs an executable for this machine as an archive and as an npm package, and prints their paths.
// Run it as `./dev package`.
// usage: node package.mjs SILT OUTPUT_FOLDER
import { executableName, ofThisMachine } from "./packaging/binaries.mjs";
import { packArchive, packExecutable } from "./packaging/command.mjs";

const [file, output] = process.argv.slice(2);
const executable = ofThisMachine(file);
console.log(packArchive(executable, output));
console.log(packExecutable(executable, { name: "silt", bin: { silt: executableName(executable) } }, output));
