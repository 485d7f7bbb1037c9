interface Options {
  verbose: boolean;
  jobs: number;
  output: string | null;
  files: string[];
}

const DEFAULTS: Readonly<Options> = Object.freeze({
  verbose: false,
  jobs: 1,
  output: null,
  files: [],
});

function parseArguments(argv: string[]): Options {
  const given: Partial<Options> = {};
  const rest = [...argv];
  let arg: string | undefined;
  while ((arg = rest.shift()) !== undefined) {
    switch (arg) {
      case "-v":
      case "--verbose":
        given.verbose = true;
        continue;
      case "-j":
        given.jobs = Number(rest.shift());
        break;
      case "-o":
        given.output = rest.shift() ?? null;
        break;
      default:
        if (arg.startsWith("-")) throw new Error(`unknown option ${arg}`);
        given.files = (given.files ?? []).concat(arg);
    }
  }
  return Object.assign({}, DEFAULTS, given);
}

console.log(parseArguments(process.argv.slice(2)));
console.log(parseArguments("a.txt -j 4 --verbose b.txt -o out".split(" ")));
console.log(parseArguments(["-j"]), process.env.SILT_SURELY_UNSET ?? "unset");
try {
  parseArguments(["--frob"]);
} catch (e) {
  console.error("this line goes to standard error");
  console.log(e instanceof Error && e.message);
  process.exit(0);
}
console.log("not reached");
