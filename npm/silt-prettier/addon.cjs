// In the package for all platforms, this file loads the add-on from an optional dependency instead.
"use strict";
// @ts-expect-error: only the packed package has this.
module.exports = require("./silt.node");
