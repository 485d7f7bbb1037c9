import assert from "node:assert/strict";
import test from "node:test";
import { Project, silt } from "../cli/project.mjs";

const script = `
  local client = vim.lsp.start_client({ cmd = { vim.env.SILT, "lsp" }, root_dir = vim.fn.getcwd() })
  local function edit(name)
    vim.cmd("edit " .. name)
    vim.lsp.buf_attach_client(0, client)
    assert(vim.wait(60000, function() return vim.lsp.get_client_by_id(client).initialized end))
  end

  edit("messy.js")
  vim.api.nvim_win_set_cursor(0, { 2, 8 })
  local format = vim.lsp.buf.format or function(options) vim.lsp.buf.formatting_sync(nil, options.timeout_ms) end
  format({ timeout_ms = 60000 })
  local word = vim.fn.expand("<cword>")
  vim.cmd("write")

  edit("broken.js")
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end))
  local found = vim.diagnostic.get(0)[1]
  io.stdout:write(vim.fn.json_encode({ word = word, line = found.lnum, byte = found.col }))
`;

test("Neovim formats a buffer with emoji and CRLF, and shows an error in its column", () => {
  const project = new Project({
    ".prettierrc": "endOfLine: crlf",
    "messy.js": "a( '😀',b )\r\n      cursor( '😀' )\r\n",
    "broken.js": 'a;\r\n"😀" + ;\r\n',
    "drive.lua": script,
  });
  const home = project.path("home");
  const env = { SILT: silt, XDG_CACHE_HOME: home, XDG_STATE_HOME: home, XDG_DATA_HOME: home };
  const run = project.run(["nvim", "--headless", "--clean", "-n", "-c", "luafile drive.lua", "-c", "qall!"], {
    env,
  });
  assert.ok(run.stdout, run.stderr);
  assert.equal(project.read("messy.js"), 'a("😀", b);\r\ncursor("😀");\r\n');
  assert.deepEqual(JSON.parse(run.stdout), { word: "cursor", line: 1, byte: Buffer.byteLength('"😀" + ') });
});
