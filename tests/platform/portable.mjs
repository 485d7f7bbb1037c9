// The tests that need only Node.js and the executable $SILT, and so run on every system.
import "../cli/cache.test.mjs";
import "../cli/check.test.mjs";
import "../cli/fmt.test.mjs";
import "../cli/hand_off.test.mjs";
import "../cli/parse.test.mjs";
import "../cli/prettier.test.mjs";
import "../cli/script_config.test.mjs";
import "../lsp/server.test.mjs";
import "./system.test.mjs";
import "./windows.test.mjs";
