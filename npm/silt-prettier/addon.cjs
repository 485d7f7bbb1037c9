// In the package for all platforms, this file loads the add-on from an optional dependency instead.
"use strict";
module.exports = require("./silt.node");
