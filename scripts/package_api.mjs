// Packs silt-prettier for this machine, and prints the tarball's path. Run it as `./dev package`.
// usage: node package_api.mjs SILT ADDON OUTPUT_FOLDER
import { stageApi } from "./packaging/api.mjs";
import { addBinary, ofThisMachine, onlyFor } from "./packaging/binaries.mjs";

const [executable, addon] = process.argv.slice(2, 4).map(ofThisMachine);
const { stage, manifest } = await stageApi();
addBinary(stage, executable, "bin/prettier");
addBinary(stage, addon, "silt.node");
console.log(stage.pack({ ...manifest, ...onlyFor(executable.platform) }, process.argv[4]));
