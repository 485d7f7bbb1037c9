// Folder trees and command lines on which silt must do what Prettier does.
// `node tests/cli/record.mjs` stores Prettier's results for new ones in scenarios.json.
import { messy, Project, tidy } from "./project.mjs";

export const scenarios = new Map();

// `command` is split at spaces unless it is an array.
function add(name, files, command, options = {}) {
  scenarios.set(name, { files, words: Array.isArray(command) ? command : command.split(" "), options });
}

// The exit code, standard output and the files that changed. Lists of files may come in any order.
export function outcome({ files, words, options }, program) {
  const project = new Project(files);
  const { status, stdout, stderr } = project.run([...program, ...words], options);
  const lists = words.some((word) => /^(-[lw]+|--write|--list-different)$/.test(word)) && !options.input;
  const lines = stdout.replace(/ \d+ms/g, "").split("\n");
  const changed = Object.entries(project.files()).filter(([name, text]) => text !== files[name]);
  return {
    status,
    stdout: (lists ? lines.filter(Boolean).sort() : lines).join("\n"),
    labels: [...new Set(stderr.match(/^\[(warn|error)\]/gm))].sort().join(""),
    changed: Object.fromEntries(changed.sort()),
  };
}

const json = JSON.stringify;
const all = (names, text = messy) => Object.fromEntries(names.split(" ").map((name) => [name, text]));
const broken = "let = = 1\n";

// Output flags and exit codes.
const mixed = { "a.js": messy, "b.ts": tidy, "c.json": '{"a":1}' };
for (const flags of [
  "-c",
  "-l",
  "-w",
  "-w -c",
  "-w -l",
  "-c -l",
  "--log-level warn -c",
  "--log-level=silent -l",
]) {
  add(`flags ${flags}`, mixed, `${flags} .`);
}
add("no flag prints", mixed, "a.js b.ts c.json");
add("silent still prints", mixed, "--log-level silent a.js");
add("check of clean files", mixed, "-c b.ts");
for (const flag of ["-c", "-l", "-w"])
  add(`syntax error with ${flag}`, { ...mixed, "bad.js": broken }, `${flag} .`);
for (const flags of [
  "--tab-width=x",
  "--tab-width=-1",
  "--trailing-comma=some",
  "--parser=nope",
  "--log-level=loud",
]) {
  add(`bad value ${flags}`, mixed, `${flags} a.js`);
}
add("style flags", mixed, "--tab-width 3 --no-semi --single-quote a.js");
add("later flag wins", mixed, "--tab-width=3 --tab-width=5 a.js");
add("switch with a value", mixed, "--single-quote=false --use-tabs=true a.js");
add("flags of other languages", mixed, "--prose-wrap=never --html-whitespace-sensitivity=ignore a.js");
add("words after two dashes", { "-a.js": messy }, "-l -- -a.js");

// Standard input.
const input = { input: messy };
const narrow = {
  "sub/.prettierrc": "tabWidth: 1",
  ".prettierrc": "tabWidth: 3",
  ".prettierignore": "skip.js",
};
for (const flags of [
  "--stdin-filepath sub/a.js",
  "--parser typescript",
  "--stdin-filepath skip.js",
  "--stdin-filepath skip.js -c",
  "--stdin-filepath node_modules/a.js",
  "--stdin-filepath a.js -c",
  "--stdin-filepath a.js -l",
  "--stdin-filepath a.js -w",
  "--stdin-filepath a.unknown",
  "--no-semi",
  "-c",
  "--stdin-filepath sub/a.js --no-config",
]) {
  add(`stdin ${flags}`, narrow, flags, input);
}
add("stdin that is clean", {}, "--stdin-filepath a.js -c", { input: tidy });
add("stdin with a syntax error", {}, "--stdin-filepath a.js", { input: broken });
add("patterns beat stdin", { "a.js": "a" }, "--stdin-filepath b.js a.js", input);

// Configuration files.
const forms = {
  "package.json": (n) => json({ prettier: { tabWidth: n } }),
  "package.yaml": (n) => `prettier:\n  tabWidth: ${n}\n`,
  ".prettierrc": (n) => `{ "tabWidth": ${n}, }`,
  ".prettierrc.json": (n) => `\uFEFF{ "tabWidth": ${n} }`,
  ".prettierrc.yml": (n) => `# note\r\ntabWidth: ${n}\r\n`,
  ".prettierrc.yaml": (n) => `---\ntabWidth: ${n}`,
  ".prettierrc.json5": (n) => `// note\n{ tabWidth: 0x${n.toString(16)}, }`,
  ".prettierrc.js": (n) => `module.exports = { tabWidth: ${n} };`,
  "prettier.config.js": (n) => `module.exports = { tabWidth: ${n} };`,
  ".prettierrc.mjs": (n) => `export default { tabWidth: await ${n} };`,
  "prettier.config.mjs": (n) => `export default { tabWidth: ${n} };`,
  ".prettierrc.cjs": (n) => `module.exports = { tabWidth: ${n} };`,
  "prettier.config.cjs": (n) => `exports.tabWidth = ${n};`,
  ".prettierrc.toml": (n) => `tabWidth = ${n}\n`,
};
const ranked = Object.entries(forms).map(([name, text], i) => [name, text(i + 3)]);
const folders = ranked.flatMap((_, i) =>
  [...ranked.slice(i), ["a.js", messy]].map(([name, text]) => [`${i}/${name}`, text]),
);
add("every form, in the order of search", Object.fromEntries(folders), "-w */a.js");

const withConfig = (name, files, flags = "") =>
  add(name, { "a.js": messy, ...files }, `${flags} a.js`.trim());
const three = { ".prettierrc": "tabWidth: 3\nsemi: false" };
add(
  "nearest config wins whole",
  { ...three, "x/.prettierrc": "singleQuote: true", ...all("x/y/a.js z/a.js") },
  "-w x/y z",
);
add("search passes .git", { ...three, "x/.git": null, "x/a.js": messy }, "a.js", { cwd: "x" });
withConfig(
  "names that are not searched",
  all(".prettierrc.jsonc prettier.config.json .config/prettierrc", '{"semi":false}'),
);
withConfig("broken package.json without the key", { ...three, "package.json": '{"name":' });
withConfig("package.json without the key", {
  ...three,
  "package.json": '{"devDependencies":{"prettier":"3"}}',
});
add("empty .prettierrc ends the search", { ...three, "x/.prettierrc": "", "x/a.js": messy }, "x/a.js");
withConfig("empty .prettierrc.json", { ".prettierrc.json": "" });
withConfig("comment in .prettierrc.json", { ".prettierrc.json": '// a\n{"semi":false}' });
withConfig("tabs in .prettierrc", { ".prettierrc": '{\n\t"semi": false,\n\t"useTabs": true\n}\n' });
withConfig("no spaces in .prettierrc", { ".prettierrc": '{"semi":false,"tabWidth":3}' });
withConfig("comment in .prettierrc", { ".prettierrc": '{\n  // a\n  "semi": false,\n  "tabWidth": 3\n}' });
withConfig("comment after a value in .prettierrc", {
  ".prettierrc": '{\n  "semi": false, // a\n  "tabWidth": 3\n}',
});
withConfig("last comment in .prettierrc", { ".prettierrc": '{\n  "semi": false,\n  // a\n}' });
withConfig("repeated key in .prettierrc", { ".prettierrc": '{"semi": true, "semi": false}' });
withConfig("repeated key in .prettierrc.json", { ".prettierrc.json": '{"semi": true, "semi": false}' });
withConfig("escapes in .prettierrc", {
  ".prettierrc": '{"$schema": "a:\\/\\/b\\u00e9", "semi": false}',
});
withConfig("YAML anchors", {
  ".prettierrc": "overrides:\n- {files: b.js, options: &o {semi: false}}\n- {files: a.js, options: *o}",
});
withConfig("broken YAML", { ".prettierrc": "semi: [" });
withConfig("broken TOML", { ".prettierrc.toml": "semi = " });
withConfig("config that throws", { ".prettierrc.cjs": "throw new Error('no')" });
withConfig("config without exports", { ".prettierrc.mjs": "" });
withConfig("config that is a number", { ".prettierrc": "3" });
withConfig("unknown key", { ".prettierrc": "tabwidth: 3\nsemi: false" });
withConfig("$schema", { ".prettierrc": "$schema: x" });
withConfig("bad value in a config", { ".prettierrc": "semi: maybe" });
withConfig("number as a string", { ".prettierrc": 'tabWidth: "4"' });
withConfig("null value", { ".prettierrc": "tabWidth: null" });
withConfig("infinite width", {
  ".prettierrc.cjs": "module.exports = { printWidth: Infinity }",
});
withConfig("bad value that a flag replaces", { ".prettierrc": "tabWidth: x" }, "--tab-width=3");
add(
  "bad config of an ignored file",
  { "x/.prettierrc": "[", ".prettierignore": "x", ...all("a.js x/a.js") },
  "-l .",
);
withConfig("config that names a file", { ".prettierrc": '"./c/base.json"', "c/base.json": '{"semi":false}' });
withConfig("config that names a missing package", { ".prettierrc": '"no-such-config"' });
const shared = (manifest, file, text) => ({
  "package.json": json({ prettier: "@team/style" }),
  "node_modules/@team/style/package.json": json(manifest),
  [`node_modules/@team/style/${file}`]: text,
});
withConfig("shared CommonJS package", shared({}, "index.js", "module.exports = { semi: false }"));
withConfig("shared JSON package", shared({ main: "style.json" }, "style.json", '{"semi":false}'));
withConfig(
  "shared ES package",
  shared({ exports: { import: "./i.mjs" } }, "i.mjs", "export default { semi: false }"),
);
for (const flags of [
  "--tab-width=5 --single-quote",
  "--config-precedence=file-override --tab-width=5 --single-quote",
  "--config-precedence=prefer-file --tab-width=5 --single-quote",
  "--no-config",
  "--no-editorconfig",
  "--config c/own.yaml",
  "--config c/missing.json",
]) {
  withConfig(
    `precedence ${flags}`,
    { ...three, ".editorconfig": "[*]\nend_of_line=crlf", "c/own.yaml": "useTabs: true" },
    flags,
  );
}
const wideTag = { "a.js": '<a first="attribute" second="attribute">text</a>' };
for (const precedence of ["cli-override", "file-override", "prefer-file"]) {
  const flags = `--config-precedence=${precedence}`;
  withConfig(
    `jsxBracketSameLine with ${precedence}`,
    { ...wideTag, ".prettierrc": "printWidth: 30\njsxBracketSameLine: true" },
    flags,
  );
  withConfig(
    `--jsx-bracket-same-line with ${precedence}`,
    wideTag,
    `${flags} --print-width=30 --jsx-bracket-same-line`,
  );
}
withConfig("flags of Prettier 2", {}, "--loglevel warn --plugin-search-dir . --no-plugin-search -l");
withConfig("prefer-file without a file", {}, "--config-precedence=prefer-file --no-semi");
add("find-config-path", { ...three, "x/y": null }, "--find-config-path y/a.js", { cwd: "x" });
add("find-config-path without one", {}, "--find-config-path a.js");
for (const file of ["a.tsx", "skip.js", "package.json", "a.unknown", "node_modules/a.js"]) {
  add(`file-info ${file}`, narrow, `--file-info ${file}`);
}

// Overrides.
const sources = all("a.js .hidden.js B.JS a.ts lib/a.js lib/deep/a.js src/lib/a.js src/x.js");
const rules = [
  ["*.js"],
  ["lib/*.js"],
  ["./lib/**"],
  ["/lib/*.js"],
  ["lib"],
  ["*.{js,ts}", "a.*"],
  ["*.js", "lib/*.js"],
  ["src/*.js", "x.js"],
  ["**/*.js", "lib/**"],
  [["*.js", "!a.js"]],
  ["@(a|x).js"],
  ["**/lib/*.[jt]s"],
];
for (const [files, excludeFiles] of rules) {
  const overrides = [{ files, excludeFiles, options: { semi: false } }];
  const tree = { ...all(Object.keys(sources).join(" "), tidy), ".prettierrc": json({ overrides }) };
  add(`override ${json(files)} without ${excludeFiles ?? "none"}`, tree, ["-l", ...Object.keys(sources)]);
}
withConfig("later override wins", {
  ".prettierrc": json({ overrides: [3, 5].map((tabWidth) => ({ files: "*", options: { tabWidth } })) }),
});
add(
  "override names a parser",
  {
    "x/a.foo": messy,
    ".prettierrc": json({ overrides: [{ files: "*.foo", options: { parser: "babel" } }] }),
  },
  "-w x",
);
withConfig("TOML overrides", {
  ".prettierrc.toml": '[[overrides]]\nfiles = "*.js"\n[overrides.options]\nsemi = false',
});

// .editorconfig.
const properties = [
  "indent_style=tab",
  "indent_size=3",
  "indent_size=3\ntab_width=5",
  "indent_style=space\nindent_size=3\ntab_width=5",
  "indent_size=tab",
  "indent_size=tab\ntab_width=5",
  "indent_style=space\nindent_size=tab",
  "indent_size=3 # note",
  "INDENT_STYLE = Tab",
  "max_line_length=7",
  "max_line_length=off",
  "end_of_line=crlf",
  "quote_type=single",
  "indent_size=unset",
  "insert_final_newline=false",
];
const inFolders = (texts) =>
  Object.fromEntries(
    texts.flatMap((text, i) => [
      [`${i}/.editorconfig`, text],
      [`${i}/a.js`, messy],
      [`${i}/lib/b.js`, messy],
    ]),
  );
add(
  "editorconfig properties",
  {
    ".editorconfig": "root=true\n[*]\nindent_size=7",
    ...inFolders(properties.map((text) => `[*]\n${text}`)),
  },
  "-w */a.js",
);
add(
  "editorconfig properties alone",
  inFolders(properties.map((text) => `root = true\r\n[*]\r\n${text}`)),
  "-w */a.js",
);
const spellings = [
  "[*]\rindent_size = 3\r",
  "[*]\nindent_size=3\n[*]\nindent_size=",
  'root="true"\n[*]\nend_of_line="crlf"',
  "[*]\n\u00A0indent_size\u00A0=\u00A03\n\u00A0\n",
  ...['"3"', "3.0", "3.", "3e0", "03", "3.5", "0", '"tab"', '"TAB"', "'tab'"].map(
    (size) => `[*]\nindent_size=${size}`,
  ),
];
add(
  "editorconfig spellings",
  { ".editorconfig": "[*]\nquote_type=single", ...inFolders(spellings) },
  "-w */a.js",
);
const sections = [
  "*.js",
  "*.{ts,js}",
  "lib/**.js",
  "/a.js",
  "lib",
  "{a,c}.js",
  "[!a].js",
  "**/b.js",
  "lib/*",
  "*.JS",
];
add("editorconfig sections", inFolders(sections.map((pattern) => `[${pattern}]\nindent_size=3`)), "-w .");
const stops = {
  ".editorconfig": "[*]\nindent_size=3",
  "g/.git": null,
  "f/.git": "",
  "h/.hg": null,
  "s/.svn": null,
  "p/package.json": "{}\n",
};
add("where editorconfig stops", { ...stops, ...all("g/a.js f/a.js h/a.js s/a.js p/a.js") }, "-w */a.js");
withConfig("config beats editorconfig by key", {
  ".editorconfig": "[*]\nindent_size=5\nquote_type=single",
  ...three,
});

// Ignoring.
const tree = all("a.js Gen.js b.min.js dist/a.js dist/keep.js src/dist/a.js src/a.js src/deep/b.js");
for (const rule of [
  "dist",
  "/dist",
  "dist/\n!dist/keep.js",
  "dist/*\n!dist/keep.js",
  "gen.js",
  "*.min.js\r\n# a.js\r\n",
  "src/**/b.js",
  "*\n!*/\n!a.js",
  "src/*.js",
  "[ab].js ",
  "\uFEFFa.js",
  "{a,b}.js",
  "**/dist/**",
]) {
  add(`ignore ${json(rule)}`, { ...tree, ".prettierignore": rule }, "-l .");
}
add(
  "ignore files are judged alone",
  { ...tree, ".gitignore": "a.js", ".prettierignore": "!a.js\ndist" },
  "-l .",
);
add(
  "nested ignore files are not read",
  { ...tree, "src/.gitignore": "*", "src/.prettierignore": "*" },
  "-l .",
);
add("ignore files above are not read", { ...tree, ".prettierignore": "*" }, "-l .", { cwd: "src" });
add(
  "ignore-path replaces the defaults",
  { ...tree, ".gitignore": "dist", "src/own": "/a.js\nb.*", more: "Gen.js" },
  "-l . --ignore-path src/own --ignore-path more",
);
add("missing ignore-path", { ...tree, ".gitignore": "dist" }, "-l . --ignore-path none");
add("empty ignore-path", { ...tree, ".gitignore": "dist" }, ["-l", ".", "--ignore-path", ""]);
for (const flags of ["-c", "-w", "--no-semi"])
  add(`named ignored file with ${flags}`, { ...tree, ".gitignore": "a.js" }, `${flags} a.js`);
add("folder of ignored files", { ...tree, ".gitignore": "dist" }, "-c dist");

// Expanding arguments.
const site = {
  ...all(
    "a.js b.ts .dot/a.js vendor/a.js [id]/p.js i/p.js (g)/q.js é/ü.js src/a.js src/x/b.tsx node_modules/m/a.js src/node_modules/a.js .git/a.js",
  ),
  "link.js": { link: "a.js" },
  linked: { link: "src" },
  empty: null,
  "other/notes.txt": "",
};
for (const words of [
  ".",
  ". --with-node-modules",
  "[id]/p.js",
  "(g)",
  "[id]/*.js",
  "**/*.{ts,tsx}",
  "*.js",
  "*.JS",
  "a.js ./a.js src/../a.js *.js",
  "src/ ./i",
  "node_modules/m/a.js",
  "node_modules/m/a.js a.js",
  "link.js",
  "linked",
  "linked/a.js",
  ". !**/a.js",
  "!src/** .",
  ". !src",
  "a.js !a.js",
  "empty",
  "other",
  "other/notes.txt",
  "other/*",
  "-u other/notes.txt",
  "missing.js a.js",
  "!a.js",
  "-",
  "--no-error-on-unmatched-pattern missing.js link.js empty",
  "src/**",
  "**/!(a).js",
  "{a.js,src/*.js}",
  "--parser babel other",
]) {
  add(`expand ${words}`, site, `-l ${words}`);
}
add("paths above the current folder", site, "-l ../*.js ../i .", { cwd: "src" });
add("unmatched pattern with check", site, "-c missing.js");

// Parsers by name.
const data = '{"a":[1.0,2],\n"b":{}}';
const dataNames =
  "package.json x/Package.json composer.json a.importmap tsconfig.json .swcrc .babelrc a.webmanifest a.jsonc a.code-workspace a.json5";
add("JSON by name", all(`${dataNames} .eslintrc composer.lock a.jsonl a.js.map`, data), "-w .");
const shebangs = [
  "/usr/bin/env node",
  "/usr/bin/env -S node",
  " /usr/bin/node",
  "/usr/local/bin/bun\r",
  "/opt/bin/node",
  "/usr/bin/env tsx",
  "/bin/sh",
];
add(
  "shebangs",
  {
    ...Object.fromEntries(shebangs.map((line, i) => [`s${i}`, `#!${line}\n${messy}`])),
    "s.x": `#!/usr/bin/node\n${messy}`,
  },
  "-w .",
);
add("type parameters by extension", all("a.ts a.tsx a.mts a.cts", "const f = <T,>(x) => x\n"), "-w .");

// JSON.
const texts = {
  "keys.txt": `{a:1,'b-c':'it\\'s "so"',"1":2,1.50:3,1e3:4,"é":"\\u00e9\\/"}`,
  "numbers.txt": `[[1.0,1E+05,.5,5.,0xAB,+1,-0,1_0],[${"1234567,".repeat(12)}\n\n8]]`,
  "tables.txt":
    '{"a":[{"a":1,"b":2},{"a":1,"b":2}],\n\n\n"b":[[],{},[,],[undefined,-Infinity,`t`]],"c":{\n"d":1}}',
  "long.txt": `{"${"key".repeat(20)}":"${"value".repeat(20)}"}`,
  "comments.txt": '// a\n{/* b */"c": // d\n1, "e":[// f\n],\n// prettier-ignore\n"g":  [1,   2]}/* h */',
};
for (const parser of ["json", "jsonc", "json5", "json-stringify"]) {
  for (const flags of ["--single-quote --trailing-comma=none", "--quote-props=preserve"]) {
    add(`JSON as ${parser} ${flags}`, texts, `-w . --parser=${parser} ${flags}`);
  }
}
const faults = [
  "{a}",
  "[1 2]",
  "{'a':b}",
  '"a',
  "[1]]",
  "1n",
  "(1)",
  "-'a'",
  "`${1}`",
  '"\\u12"',
  "/* a",
  "0x",
  "1a",
];
add("faults in JSON", Object.fromEntries(faults.map((text, i) => [`${i}.json`, text])), "-w .");
add(
  "range in JSON",
  { "a.json": '{"a":  [1,   2],\n  "b":   {\n"c":1}}' },
  "a.json --range-start=26 --range-end=31",
);

// Patterns that Prettier reads otherwise than a shell does.
const routes = all(
  "a.js ab.ts src/a.js src/d.js src/gen/b.js src/x/b.js app/(shop)/a.js app/shop/a.js app/[...all]/a.js",
);
for (const words of [
  "**.{js,ts}",
  "src/**.js",
  "src/!(gen)/**",
  ". !src/*",
  ". !src/{x,gen}",
  ". !src/?",
  ". !**.js",
  ". !src/x/",
])
  add(`odd glob ${words}`, routes, `-l ${words}`);
for (const files of [
  "app/(shop)/a.js",
  "app/[...all]/a.js",
  "src/[!d].js",
  "src/[^d].js",
  "src/a.js/**",
  "src/*/**",
]) {
  const config = json({ overrides: [{ files, options: { semi: false } }] });
  add(`odd override ${files}`, { ...routes, ".prettierrc": config }, "-w **/*.js");
}
for (const files of ["**/*.js", "../src/*.js", "*.js", "!**/*.js"]) {
  const config = json({ overrides: [{ files, options: { semi: false } }] });
  add(
    `override ${files} above its folder`,
    { "src/a.js": messy, "etc/c.json": config },
    "--config etc/c.json src/a.js",
  );
}
for (const heading of ["app/(shop)/*.js", "!(a).*", "src/!(gen)/*.js", "a.(js|ts)"])
  add(`odd section ${heading}`, { ...routes, ".editorconfig": `[${heading}]\nindent_size=3` }, "-w .");
add(
  "repeated section",
  { "a.js": messy, ".editorconfig": "[*]\nquote_type=single\n[*.js]\nindent_size=4\n[*]\nindent_size=8" },
  "a.js",
);
for (const value of ["true # top", "yes", "false", "0"]) {
  const files = {
    "s/a.js": messy,
    ".editorconfig": "[*]\nindent_size=8",
    "s/.editorconfig": `root = ${value}`,
  };
  add(`root = ${value}`, files, "s/a.js");
}
add(
  "TOML 1.1",
  {
    "a.js": messy,
    ".prettierrc.toml": 'overrides = [{\n files = "*.js",\n options = { semi = false, },\n}]',
  },
  "a.js",
);
add(
  "UTF-16 appended to an ignore file",
  { ...all("a.js b.js"), ".gitignore": "b.js\r\n.\0e\0\r\0\n\0" },
  "-l .",
);
add("#! with a flag", { cli: `#!/usr/bin/env node --no-warnings\n${messy}` }, "-l .");
add("unknown parser in a configuration", { "a.js": messy, ".prettierrc": "parser: babylon" }, "-l a.js");
for (const [name, manifest, text] of [
  [
    "compiled from TypeScript",
    {},
    'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = { semi: false };',
  ],
  ["of named exports", { type: "module" }, "export const semi = false;"],
]) {
  const style = { "node_modules/style/package.json": json(manifest), "node_modules/style/index.js": text };
  add(
    `shared configuration ${name}`,
    { ...style, "a.js": messy, "package.json": json({ prettier: "style" }) },
    "a.js",
  );
}
for (const flags of ["--debug-check", "--debug-check -c", "--debug-check -w", "--cache-strategy content"])
  add(`flags ${flags}`, { "a.js": messy }, `${flags} a.js`);
const nestedRules = { ...all("a.js s/a.js s/b.js s/t/b.js"), ".git": null, "s/.prettierignore": "b.js" };
add(
  "--experimental-cli obeys nested ignore files",
  nestedRules,
  "--experimental-cli --no-cache --no-parallel -l .",
);
add("--experimental-cli --check", { "a.js": "a;\n" }, "--experimental-cli --no-cache --check a.js");

// Bytes.
const bytes = {
  "bom.js": `\uFEFF${messy}`,
  "bom.json": '\uFEFF{"a":1}',
  "crlf.js": "a\r\n`x\r\ny`\r\n",
  "cr.js": "a\rb\r",
  "late.js": "a\nb\r\n",
  "empty.js": "",
  "blank.js": "\n",
  "empty.json": "",
  "blank.json": " \n",
  "note.jsonc": "//a",
  "note.json": "//a",
  "crlf.json": '{\r\n"a":1}',
};
for (const end of ["lf", "crlf", "cr", "auto"])
  add(`bytes with --end-of-line=${end}`, bytes, `-w . --end-of-line=${end}`);
const pragmas = {
  "no.js": messy,
  "yes.js": `/** @format */\n${messy}`,
  "not.js": `/** @noformat */\n${messy}`,
  "a.json": data,
  "a.jsonc": data,
  "a.json5": data,
  "package.json": data,
};
for (const flag of ["--require-pragma", "--insert-pragma", "--check-ignore-pragma"])
  add(`pragma ${flag}`, pragmas, `-w . ${flag}`);
