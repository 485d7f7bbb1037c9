// Native plugins in projects. Tailwind has a stand-in, whose order is the list of words in its stylesheet.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Project } from "./project.mjs";

const orderer = `
  require("fs").appendFileSync(__dirname + "/../../../starts.log", "x");
  const orderer = (words) => ({
    getClassOrder: (names) => names.map((name) => [name, words.includes(name) ? BigInt(words.indexOf(name)) : null]),
  });`;

const version4 = {
  "node_modules/tailwindcss/package.json": '{"version":"4.1.0"}',
  "node_modules/tailwindcss/theme.css": "m-2 flex p-4",
  "node_modules/tailwindcss/dist/lib.js": `${orderer}
    exports.__unstable__loadDesignSystem = async (css, { base, loadStylesheet }) => {
      const name = /@import "(.*)"/.exec(css)?.[1];
      return orderer((name ? (await loadStylesheet(name, base)).content : css).split(/\\s+/));
    };`,
};

const version3 = {
  "node_modules/tailwindcss/package.json": '{"version":"3.4.0"}',
  "node_modules/tailwindcss/loadConfig.js": "module.exports = require",
  "node_modules/tailwindcss/resolveConfig.js": "module.exports = (config) => config",
  "node_modules/tailwindcss/lib/lib/setupContextUtils.js": `${orderer.replace("/../", "/../../")}
    exports.createContext = (config) => orderer(config.words);`,
};

function makeProject(options = {}, files = version4) {
  const plugins = ["prettier-plugin-tailwindcss"];
  const project = new Project({
    ...files,
    ".prettierrc": JSON.stringify({ plugins, printWidth: 200, ...options }),
  });
  project.env = { XDG_CACHE_HOME: project.path("cache") };
  return project;
}

function format(project, name, input) {
  const run = project.fmt(["--verify", "--stdin-filepath", name], { input, env: project.env });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout.trimEnd();
}

const starts = (project) => project.read("starts.log").length;

test("classes are sorted in every language that holds them", () => {
  const project = makeProject({ tailwindFunctions: ["cn", "/^tw/"], tailwindAttributes: ["mine"] });
  const cases = [
    [
      "a.jsx",
      '<a className=" p-4  own m-2 p-4 " id="p-4 m-2" />;',
      '<a className="own m-2 p-4" id="p-4 m-2" />;',
    ],
    ["a.jsx", '<a mine={b ? "... p-4 m-2" : " "} />;', '<a mine={b ? "m-2 p-4 ..." : " "} />;'],
    ["a.js", 'cn("p-4 m-2 " + a + " p-4 flex");', 'cn("m-2 p-4 " + a + " flex p-4");'],
    ["a.ts", "tw.a`p-4 m-2 p-${a}m-2 p-4 flex`;", "tw.a`m-2 p-4 p-${a}m-2 flex p-4`;"],
    ["a.js", 'other("p-4 m-2");', 'other("p-4 m-2");'],
    ["a.css", "a{@apply p-4 m-2 !important}", "a {\n  @apply m-2 p-4 !important;\n}"],
    ["a.less", 'a{@apply ~"p-4 m-2"}', 'a {\n  @apply ~"m-2 p-4";\n}'],
    [
      "a.html",
      '<p class="p-4 m-2" mine="p-4 m-2 {{a}}"></p>',
      '<p class="m-2 p-4" mine="p-4 m-2 {{a}}"></p>',
    ],
    [
      "a.vue",
      `<template><p :class="['p-4 m-2']" :id="'p-4 m-2'" /></template>`,
      `<template><p :class="['m-2 p-4']" :id="'p-4 m-2'" /></template>`,
    ],
    ["a.component.html", `<p [ngClass]="{ 'p-4 m-2': a }"></p>`, `<p [ngClass]="{ 'm-2 p-4': a }"></p>`],
    ["a.md", '```jsx\n<a class="p-4 m-2" />\n```', '```jsx\n<a class="m-2 p-4" />\n```'],
  ];
  for (const [name, input, expected] of cases) assert.equal(format(project, name, input), expected);
});

test("white space and duplicates can be kept", () => {
  const project = makeProject({ tailwindPreserveWhitespace: true, tailwindPreserveDuplicates: true });
  assert.equal(format(project, "a.jsx", '<a class=" p-4  m-2 p-4" />;'), '<a class=" m-2  p-4 p-4" />;');
});

test("Tailwind is asked again only for a new class or a changed stylesheet", () => {
  const files = { ...version4, "app.css": '@import "./order"', "order.css": "c b a" };
  const project = makeProject({ tailwindStylesheet: "./app.css" }, files);
  const sorted = (list) => /"(.*)"/.exec(format(project, "a.jsx", `<a class="${list}" />`))[1];
  assert.equal(sorted("a b"), "b a");
  assert.equal(sorted("b a"), "b a");
  assert.equal(starts(project), 1);
  assert.equal(sorted("a c"), "c a");
  assert.equal(sorted("a b c"), "c b a");
  assert.equal(starts(project), 2);
  fs.writeFileSync(project.path("order.css"), "a c b");
  assert.equal(sorted("a b c"), "a c b");
  assert.equal(starts(project), 3);
});

test("a run over many files leaves all of their classes in the cache", () => {
  const words = Array.from({ length: 40 }, (_, index) => `c${index}`);
  const pages = words.map((word) => [`src/${word}.html`, `<p class="${word} c0"></p>\n`]);
  const files = { ...version4, "app.css": words.join(" "), ...Object.fromEntries(pages) };
  const project = makeProject({ tailwindStylesheet: "./app.css" }, files);
  assert.equal(project.fmt(["--write", "src"], { env: project.env }).status, 0);
  assert.equal(project.read("src/c7.html"), '<p class="c0 c7"></p>\n');
  assert.equal(project.fmt(["--check", "src"], { env: project.env }).status, 0);
  assert.equal(starts(project), 1);
});

test("Tailwind 3 goes by the nearest configuration", () => {
  const project = makeProject(
    {},
    {
      ...version3,
      "tailwind.config.js": 'exports.words = ["a", "b"]',
      "inner/tailwind.config.js": 'exports.words = ["b", "a"]',
    },
  );
  assert.equal(format(project, "a.html", '<p class="b a"></p>'), '<p class="a b"></p>');
  assert.equal(format(project, "inner/a.html", '<p class="a b"></p>'), '<p class="b a"></p>');
});

test("classes and imports are sorted together only if Tailwind's plugin comes last", () => {
  const plugins = ["@ianvs/prettier-plugin-sort-imports", "prettier-plugin-tailwindcss"];
  const input = 'import b from "b";\nimport a from "a";\n<a class="p-4 m-2" />;';
  const imports = 'import a from "a";\nimport b from "b";\n\n';
  assert.equal(format(makeProject({ plugins }), "a.jsx", input), `${imports}<a class="m-2 p-4" />;`);
  assert.equal(
    format(makeProject({ plugins: plugins.reverse() }), "a.jsx", input),
    `${imports}<a class="p-4 m-2" />;`,
  );
});

test("a file is never passed without its classes sorted", () => {
  const broken = { ...version4, "node_modules/tailwindcss/dist/lib.js": 'throw new Error("broken")' };
  for (const project of [
    makeProject({}, {}),
    makeProject({}, broken),
    makeProject({ tailwindFunctions: 1 }),
  ]) {
    const run = project.fmt(["--stdin-filepath", "a.jsx"], { input: '<a class="b a" />', env: project.env });
    assert.equal(run.status, 2);
    assert.match(run.stderr, /npm install/);
  }
});

test("React stays imported where tsconfig.json asks for the classic runtime", () => {
  const project = makeProject(
    { plugins: ["prettier-plugin-organize-imports"] },
    {
      "node_modules/@a/base/tsconfig.json": '{ /* note */ "compilerOptions": { "jsx": "react" } }',
      "node_modules/@a/base/package.json": "{}",
      "classic/tsconfig.json": '{ "extends": ["@a/base"] }',
    },
  );
  const input = 'import React from "react";\n<a />;';
  assert.equal(format(project, "classic/a.tsx", input), input);
  assert.equal(format(project, "a.tsx", input), "<a />;");
});
