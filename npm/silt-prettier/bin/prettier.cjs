#!/usr/bin/env node
// For tools that run Prettier's script by its path. The `prettier` command is the executable beside this file.
"use strict";
const { spawnSync } = require("node:child_process");
const path = require("node:path");

const run = spawnSync(path.join(__dirname, "prettier"), process.argv.slice(2), { stdio: "inherit" });
if (run.error) throw run.error;
process.exitCode = run.status ?? 2;
