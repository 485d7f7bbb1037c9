// Generates well-typed programs that alias, capture, store and throw values as much as they can,
// and then print all that is still reachable. A program is a function of its seed.
import { corners } from "./corners.mjs";
import * as types from "./types.mjs";

/** @typedef {import("./types.mjs").Type} Type */
/** @typedef {{ name: string, type: Type, mutable: boolean }} Variable */
/** @typedef {{ name: string, parameters: Type[], result: Type }} Routine */

export class Generator {
  /** @type {Variable[]} */ variables = [];
  /** @type {Variable[]} */ globals = [];
  /** @type {Routine[]} */ routines = [];
  /** The result type of the function being written. @type {Type | undefined} */ result;
  names = 0;
  expressionDepth = 0;
  blockDepth = 0;
  inLoop = false;
  /** While set, expressions are literals that cannot throw or run other code. */
  constant = false;

  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed, 0x9e3779b1);
    this.number = types.numberType(this);
    this.string = types.stringType(this);
    /** Each type is made of earlier ones. */
    this.types = [this.number, this.string];
    for (let n = 3 + this.below(2); n > 0; n--) {
      const type = this.newType();
      if (!this.types.some(({ name }) => name === type.name)) this.types.push(type);
    }
    this.thrown = this.chance(0.5) ? this.anyType() : undefined;
  }

  /** @param {number} limit */
  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x85ebca6b) >>> 0;
    return Math.floor((mixed / 2 ** 32) * limit);
  }

  /** @param {number} probability */
  chance(probability) {
    return this.below(1000) < probability * 1000;
  }

  /** @template T @param {T[]} options */
  pick(options) {
    return options[this.below(options.length)];
  }

  /** @template T @param {number} count @param {() => T} make */
  repeat(count, make) {
    return Array.from({ length: count }, make);
  }

  /** @param {string} prefix */
  fresh(prefix) {
    return prefix + this.names++;
  }

  /** @returns {Type} */
  anyType() {
    return this.pick(this.chance(0.85) ? this.types.slice(1) : this.types);
  }

  /** @returns {Type} */
  newType() {
    const [a, b] = [this.anyType(), this.anyType()];
    return this.pick([
      () => types.arrayType(this, a),
      () => types.arrayType(this, a),
      () => types.objectType(this, [a, b]),
      () => types.objectType(this, [a, this.number]),
      () => types.linkType(this, a),
      () => types.classType(this, a, b),
      () => types.mapType(this, this.pick([this.string, b]), a),
      () => this.pick([types.setType, types.recordType])(this, a),
      () => this.pick([types.tupleType, types.unionType])(this, a, b),
      () => types.closureType(this, this.chance(0.5) ? [b] : [], a),
    ])();
  }

  /** @param {Type} type @param {boolean} mutable */
  declare(type, mutable) {
    const name = this.fresh("v");
    this.variables.push({ name, type, mutable });
    return name;
  }

  /** @param {Variable[]} added @param {() => string} write */
  withVariables(added, write) {
    const outer = this.variables;
    this.variables = [...outer, ...added];
    const text = write();
    this.variables = outer;
    return text;
  }

  /** Globals are rarely offered, since whatever touches one lives for ever and tests nothing. */
  visible() {
    return this.chance(0.1) ? [...this.variables, ...this.globals] : this.variables;
  }

  get exhausted() {
    return this.constant || this.expressionDepth > 2;
  }

  /** @param {Type} type @returns {string} */
  expression(type) {
    this.expressionDepth++;
    const visible = this.visible();
    const same = visible.filter((v) => v.type === type).map((v) => () => v.name);
    const groups = same.length > 0 ? [same, same, same, [type.literal]] : [[type.literal]];
    if (!this.exhausted) {
      const reads = visible.flatMap((v) =>
        v.type.parts.filter((part) => part.type === type).map((part) => () => part.read(v.name)),
      );
      const calls = this.routines.filter((r) => r.result === type).map((r) => () => this.call(r));
      const choices = [
        () => `(${this.condition()} ? ${this.expression(type)} : ${this.expression(type)})`,
        () => `either«<${type.name}>»(${this.expression(type)}, ${this.expression(type)})`,
      ];
      const copies = same.map((name) => () => type.copy(name()));
      groups.push(
        ...[reads, reads, calls, calls, type.operations, [...choices, ...copies]].filter(
          (group) => group.length > 0,
        ),
      );
    }
    const text = this.pick(this.pick(groups))();
    this.expressionDepth--;
    return text;
  }

  /** @param {Routine} routine */
  call({ name, parameters }) {
    return `${name}(${parameters.map((type) => this.expression(type)).join(", ")})`;
  }

  condition() {
    const references = this.variables.filter((v) => v.type !== this.number && v.name !== "this");
    if (references.length === 0 || this.chance(0.8))
      return this.chance(0.5)
        ? `fuel % ${2 + this.below(2)} === 0`
        : `${this.expression(this.number)} > ${this.below(4)}`;
    const { name, type } = this.pick(references);
    return `${name} ${this.pick(["===", "!=="])} ${this.pick(references.filter((v) => v.type === type)).name}`;
  }

  /** @param {Type} type */
  predicate(type) {
    return this.withVariables([], () => `(${this.declare(type, false)}) => ${this.condition()}`);
  }

  /** @param {Type} type @param {string} value */
  copy(type, value) {
    return this.chance(0.15) ? value : type.copy(value);
  }

  /** @param {Type} type @param {string} value */
  show(type, value, depth = "depth") {
    const index = this.types.indexOf(type);
    return index < 2 ? type.show(value)[0] : `show${index}(${value}, ${depth})`;
  }

  /** @param {Variable} variable */
  print({ name, type }) {
    return `console.log(${this.show(type, name, "3")});`;
  }

  /** @param {string} place @param {Type} type */
  assignment(place, type) {
    if (type !== this.string || this.chance(0.4)) return `${place} = ${this.expression(type)};`;
    return `${place} ${this.pick(["+=", `= ${place} +`])} ${this.expression(type)}.slice(0, 9);`;
  }

  /** @param {number} count @param {() => string[]} [ending] */
  block(count, ending = () => []) {
    return this.withVariables([], () => {
      this.blockDepth++;
      const lines = [...this.repeat(count, () => this.statement()), ...ending()];
      this.blockDepth--;
      return `{\n${lines.join("\n")}\n}`;
    });
  }

  /** @param {Type[]} bound @param {(...names: string[]) => string} head */
  loopOver(bound, head) {
    return this.withVariables([], () => {
      const text = head(...bound.map((type) => this.declare(type, false)));
      const outer = this.inLoop;
      this.inLoop = true;
      const body = this.block(this.blockDepth > 2 ? 0 : 1 + this.below(3));
      this.inLoop = outer;
      return `${text} {\nif (--fuel < 0) break;${body.slice(1)}`;
    });
  }

  /**
   * Every function that runs other code first spends fuel, so all programs end.
   * @param {Type[]} parameters @param {Type | undefined} result @param {string} separator
   */
  signatureAndBody(parameters, result, separator, statements = 1 + this.below(2)) {
    return this.withVariables([], () => {
      const { inLoop, constant, result: outerResult } = this;
      const names = parameters.map((type) => this.declare(type, true));
      const head = `(${names.map((name, i) => `${name}«: ${parameters[i].name}»`).join(", ")})«: ${result?.name ?? "void"}»${separator}`;
      const exhausted = this.exhausted;
      Object.assign(this, { inLoop: false, constant: true, result });
      const early = result ? this.expression(result) : "";
      this.constant = constant;
      const ending = () =>
        !result
          ? []
          : [
              `return ${result === parameters[0] && this.chance(0.5) ? result.copy(names[0]) : this.expression(result)};`,
            ];
      const body = exhausted
        ? `{ return ${early}; }`
        : `{\nif (--fuel < 0) return ${early};${this.block(statements, ending).slice(1)}`;
      Object.assign(this, { inLoop, result: outerResult });
      return head + body;
    });
  }

  /** @param {Type[]} parameters @param {Type} [result] */
  arrow(parameters, result) {
    return this.signatureAndBody(
      parameters,
      result,
      " => ",
      this.blockDepth > 2 ? 0 : this.below(2) + (result ? 0 : 1),
    );
  }

  /** @param {Type} type */
  declaration(type) {
    const value = this.expression(type);
    const mutable = this.chance(0.6);
    return `${mutable ? "let" : "const"} ${this.declare(type, mutable)}«: ${type.name}» = ${value};`;
  }

  /** @param {string} body */
  guarded(body) {
    const { thrown } = this;
    if (!thrown) return body;
    const handler = this.withVariables([], () => {
      const name = this.declare(thrown, false);
      const rest =
        this.blockDepth === 0 ? `{\n${this.print({ name, type: thrown, mutable: false })}\n}` : this.block(1);
      return `{\nif (!(error instanceof Failure)) throw error;\nconst ${name} = error.payload;${rest.slice(1)}`;
    });
    return `try ${body} catch (error) ${handler}`;
  }

  /** A loop over a generator that runs statements between its values. */
  generatorLoop() {
    const type = this.anyType();
    const { inLoop, result, variables } = this;
    Object.assign(this, {
      inLoop: false,
      result: undefined,
      variables: variables.filter((v) => v.name !== "this"),
    });
    const part = () => this.block(1, () => [`yield ${this.expression(type)};`]);
    const body = this.pick([
      () => `${part()} ${part()}`,
      () => `try ${part()} finally ${this.block(1)}`,
      () => `for (let n = 0; n < 3; n++) if (${this.condition()}) ${part()} else ${part()}`,
      () => this.guarded(part()),
    ])();
    Object.assign(this, { inLoop, result, variables });
    return this.loopOver(
      [type],
      (item) => `for (const ${item} of (function* ()«: Generator<${type.name}>» { ${body} })())`,
    );
  }

  /** @returns {string} */
  statement() {
    const visible = this.visible();
    const { result, thrown } = this;
    const assignable = visible.filter((v) => v.mutable);
    const declarations = [() => this.declaration(this.anyType())];
    const assignments = assignable.map((v) => () => this.assignment(v.name, v.type));
    const changes = visible.flatMap((v) => v.type.changes.map((change) => () => change(v.name)));
    const nestedChanges = visible.flatMap((v) =>
      v.type.parts
        .filter(({ type }) => type.changes.length > 0)
        .map(({ type, read }) => () => {
          const value = read(v.name);
          const name = this.declare(type, false);
          return `const ${name}«: ${type.name}» = ${value};\n${this.pick(type.changes)(name)}`;
        }),
    );
    const steps = assignable.flatMap((v) =>
      this.routines
        .filter((r) => r.result === v.type && r.parameters[0] === v.type)
        .map((r) => () => {
          const rest = r.parameters.slice(1).map((type) => `, ${this.expression(type)}`);
          return `for (let n = 0; n < 4; n++) ${v.name} = ${r.name}(${v.name}${rest.join("")});`;
        }),
    );
    const others = [
      ...this.routines.map((r) => () => `${this.call(r)};`),
      ...visible.slice(-2).map((v) => () => this.print(v)),
    ];
    const exits = [];
    if (result) exits.push(() => `if (${this.condition()}) return ${this.expression(result)};`);
    if (thrown)
      exits.push(
        () => `if (fuel % ${3 + this.below(5)} === 0) throw new Failure(${this.expression(thrown)});`,
      );
    if (this.inLoop) exits.push(() => `if (${this.condition()}) ${this.pick(["break", "continue"])};`);
    const counted = () => this.loopOver([this.number], (i) => `for (let ${i} = 0; ${i} < 3; ${i}++)`);
    const compound =
      this.blockDepth > 2
        ? []
        : [
            counted,
            counted,
            () => this.generatorLoop(),
            () => `if (${this.condition()}) ${this.block(2)} else ${this.block(1)}`,
            () => this.guarded(this.block(2)),
            () => `try ${this.block(2)} finally ${this.block(1)}`,
          ];
    if (this.chance(0.04)) return this.pick(corners(this))();
    const groups = [
      declarations,
      assignments,
      assignments,
      changes,
      changes,
      nestedChanges,
      steps,
      others,
      exits,
      compound,
    ];
    return this.pick(this.pick(groups.filter((group) => group.length > 0)))();
  }

  routine() {
    const result = this.anyType();
    const parameters = [
      this.chance(0.5) ? result : this.anyType(),
      ...this.repeat(this.below(2), () => this.anyType()),
    ];
    const routine = { name: this.fresh("f"), parameters, result };
    const recursive = this.chance(0.2);
    if (recursive) this.routines.push(routine);
    const text = `function ${routine.name}${this.signatureAndBody(parameters, result, " ")}`;
    if (!recursive) this.routines.push(routine);
    return text;
  }

  program() {
    const lines = [
      "let fuel = 200;",
      "function either«<T>»(a«: T», b«: T»)«: T» { return fuel % 2 === 0 ? a : b; }",
    ];
    if (this.thrown)
      lines.push(
        `class Failure extends Error {\npayload«: ${this.thrown.name}»;\nconstructor(payload«: ${this.thrown.name}») { super("failure"); this.payload = payload; }\n}`,
      );
    lines.push(...this.types.flatMap((type) => type.declaration?.() ?? []));

    this.constant = true;
    this.types
      .slice(2)
      .forEach((type, i) =>
        lines.push(
          `function show${i + 2}(value«: ${type.name}», depth«: number»)«: string» { return ${type.show("value").join(" + ")}; }`,
        ),
      );
    lines.push(this.declaration(this.anyType()));
    this.globals = this.variables.splice(0);
    this.constant = false;

    lines.push(...this.repeat(2 + this.below(2), () => this.routine()));
    const body = this.withVariables([], () => {
      const locals = [this.types[this.types.length - 1], ...this.routines.map((r) => r.result)].map((type) =>
        this.declaration(type),
      );
      const rest = this.block(4, () => this.variables.map((v) => this.print(v)));
      return `{\n${locals.join("\n")}${rest.slice(1)}`;
    });
    lines.push(`function main()«: void» ${body}`);
    // Printing a caught value calls the closures in it, which may throw in turn.
    for (const step of ["main();", this.print(this.globals[0])])
      lines.push(`try { ${this.guarded(`{ ${step} }`)} } catch (again) { console.log(String(again)); }`);
    return lines.join("\n") + "\n";
  }
}

/** Returns one program with and without its types. @param {number} seed */
export function generate(seed) {
  const text = `console.log("seed ${seed}");\n${new Generator(seed).program()}`;
  return {
    typescript: `${text.replace(/[«»]/g, "")}export {};\n`,
    javascript: text.replace(/«[^»]*»/g, ""),
  };
}
