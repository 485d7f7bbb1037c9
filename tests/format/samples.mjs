// Inputs with the options to format them under. Prettier's results are in expected/; record.mjs writes them.
import fs from "node:fs";

const styles = {
  default: {},
  narrow: {
    printWidth: 40,
    semi: false,
    singleQuote: true,
    useTabs: true,
    trailingComma: "none",
    arrowParens: "avoid",
    objectWrap: "collapse",
  },
  other: {
    printWidth: 100,
    tabWidth: 4,
    bracketSpacing: false,
    bracketSameLine: true,
    jsxSingleQuote: true,
    singleAttributePerLine: true,
    quoteProps: "consistent",
    trailingComma: "es5",
    experimentalTernaries: true,
    experimentalOperatorPosition: "start",
  },
};

const folder = new URL("samples/", import.meta.url);
const files = fs.readdirSync(folder).map((name) => {
  const text = fs.readFileSync(new URL(name, folder), "utf8");
  return [name, Object.entries(styles).map(([title, options]) => ({ title, name, text, options }))];
});

const small = (title, text, options, name = "a.js") => ({ title, name, text, options });
const three = "one( 1 );\nif (two) {\n    inner( 2 );  other( 3 )\n}\nthree( 4 );\n";
const cursorIn = (title, marked) =>
  small(title, marked.replace("|", ""), { cursorOffset: marked.indexOf("|") });

export const suites = new Map([
  ...files,
  [
    "ranges",
    [
      small("one statement", three, { rangeStart: 0, rangeEnd: 5 }),
      small("from the first statement into another", three, { rangeStart: 2, rangeEnd: 14 }),
      small("inside a block", three, { rangeStart: 26, rangeEnd: 31 }),
      small("across a block's end", three, { rangeStart: 40, rangeEnd: 56 }),
      small("from one branch into the other", "a( );if(b){c( )}else{d( );e( )}f( )\n", {
        rangeStart: 11,
        rangeEnd: 23,
      }),
      small("out of a function", "function f( ){ a( ) }\nb( )\nc( )\n", { rangeStart: 15, rangeEnd: 24 }),
      small("white space only", three, { rangeStart: 21, rangeEnd: 23 }),
      small("after wide characters", "a( '😀' );\nb( 2 );\n", { rangeStart: 11 }),
    ],
  ],
  [
    "cursor",
    [
      cursorIn("in a name", "const   va|lue=1"),
      cursorIn("between nodes", "call(  a,  |  b )"),
      cursorIn("in a string that changes", "x   = '😀 it|s'"),
      cursorIn("in a comment", "a   ; // no|te\nb"),
      cursorIn("at the start", "|\n\n  a"),
      cursorIn("at the end", "a  ;;\n\n|"),
      cursorIn("with CRLF", "a ;\r\nb ;\r\n c|d"),
    ],
  ],
  [
    "pragmas",
    [
      small("required and absent", "a( )\n", { requirePragma: true }),
      small("required and present", "/** @prettier */\na( )\n", { requirePragma: true }),
      small("ignored", "/**\n * @noformat\n */\na( )\n", { checkIgnorePragma: true }),
      small("inserted", "a( )\n", { insertPragma: true }),
      small("inserted after a hashbang", "#!/bin/sh\n// note\na( )\n", { insertPragma: true }),
      small("inserted among tags", "/**\n * Words.\n * @license MIT\n */\na( )\n", { insertPragma: true }),
    ],
  ],
]);

export const expectedFile = (suite) => new URL(`expected/${suite}.txt`, import.meta.url);

// One text for a suite, from `format(case)`, which gives `{ formatted, cursorOffset }`.
export async function report(cases, format) {
  let text = "";
  for (const item of cases) {
    const { formatted, cursorOffset } = await format(item);
    text += `=== ${item.title}${"cursorOffset" in item.options ? `: ${cursorOffset}` : ""}\n${formatted}\n`;
  }
  return text;
}
