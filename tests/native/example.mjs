// Builds examples/native and checks its output, its messages and its exit codes.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { inParallel, run } from "./harness.mjs";

const example = fileURLToPath(new URL("../../examples/native", import.meta.url));
const ordersFile = join(example, "orders.csv");
const orders = readFileSync(ordersFile, "utf8");
const [, documented] = readFileSync(join(example, "README.md"), "utf8").split(
  /\$ \.\/csvstat .*\n|```\n\nUnder/,
);

await inParallel(["csvstat"], 1, async (name, cwd) => {
  const program = join(cwd, name);
  cpSync(example, cwd, { recursive: true });
  const install = await run(["npm", "install", "--ignore-scripts", "--no-audit", "--prefer-offline"], {
    cwd,
  });
  assert.equal(install.status, 0, install.stderr);
  const build = await run([
    resolve(process.argv[2]),
    "build",
    join(cwd, `${name}.ts`),
    "--sanitize",
    "-o",
    program,
  ]);
  assert.equal(build.status, 0, build.stderr);
  writeFileSync(join(cwd, "saved on windows.csv"), `\ufeff${orders.trimEnd().replaceAll("\n", "\r\n")}`);

  const prints = (/** @type {string} */ stdout) => ({ status: 0, stdout, stderr: "" });
  const fails = (/** @type {string} */ message) => ({
    status: 1,
    stdout: "",
    stderr: `csvstat: ${message}\n`,
  });
  const cases = [
    { args: ["--by", "shop", ordersFile], expected: prints(documented) },
    { args: ["--by", "shop", "saved on windows.csv"], expected: prints(documented) },
    { args: ["--by", "shop"], input: orders, expected: prints(documented) },
    {
      args: ["--json", "--delimiter", ";"],
      input: "λ;b\n1;x\n\n2;\n",
      expected: prints(
        '{"group":"all","rows":2,"columns":[{"name":"λ","summary":{"kind":"number","count":2,"min":1,"median":1.5,"mean":1.5,"max":2}},{"name":"b","summary":{"kind":"text","count":1,"distinct":1,"commonest":"x"}}]}\n',
      ),
    },
    {
      args: [],
      input: 'a,b\n"1\n2",3\n4\n',
      expected: fails("standard input:4: expected 2 fields, found 1"),
    },
    { args: [], input: 'a\n"open', expected: fails("standard input:2: a quote is never closed") },
    { args: ["--by"], expected: fails("--by needs a value") },
    {
      args: ["absent.csv"],
      expected: fails("ENOENT: no such file or directory, open 'absent.csv'"),
    },
  ];
  for (const { args, input, expected } of cases)
    assert.deepEqual(await run([program, ...args], { cwd, input }), expected);
});
