// The code that runs on several threads gives what one thread gives. `./dev test-threads` runs this under
// ThreadSanitizer.
import assert from "node:assert/strict";
import test from "node:test";
import { caseFiles, readCases } from "../format/cases.mjs";
import { Project } from "./project.mjs";

function assertSameOnThreads(files, flags = ["--threads=4"]) {
  const [alone, shared] = [["--threads=1"], flags].map((threads) => {
    const project = new Project(files);
    const run = project.fmt(["--write", "--log-level=warn", ...threads, "."]);
    assert.equal(run.status, 0, run.stderr);
    return project.files();
  });
  assert.notDeepEqual(alone, files);
  assert.deepEqual(shared, alone);
}

test("many files of every language", () => {
  const firstCases = caseFiles().map((file) => readCases(file).find(({ kind }) => kind === "output"));
  const files = firstCases.filter(Boolean).flatMap(({ name, input, options }, index) => [
    [`${index}/${name}`, input],
    [`${index}/.prettierrc.json`, JSON.stringify(options)],
  ]);
  assertSameOnThreads(Object.fromEntries(files));
});

test("so many files to write that more threads are started", () => {
  const files = Array.from({ length: 400 }, (_, n) => [`f${n}.js`, `let  a${n}=1`]);
  assertSameOnThreads(Object.fromEntries(files), []);
});

test("one large script with other languages in it", () => {
  const statement = `use( css\`a{b:c}\`,html\`<p>\${ a }</p>\`, "${"long ".repeat(80)}" ) // note\n`;
  assertSameOnThreads({ "a.js": statement.repeat(3000) });
});
