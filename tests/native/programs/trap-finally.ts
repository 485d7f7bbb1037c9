const trace: string[] = [];

function overriding(): string {
  try {
    throw new Error("lost");
  } finally {
    return "finally wins";
  }
}

function snapshot(): number[] {
  let values = [1];
  try {
    return values;
  } finally {
    values.push(2);
    values = [9];
  }
}

function loops() {
  outer: for (const i of [0, 1, 2, 3]) {
    try {
      for (const word of ["a" + i, "b" + i]) {
        try {
          if (i === 0) continue;
          if (i === 1) continue outer;
          if (i === 2) throw new RangeError(word);
          break outer;
        } finally {
          trace.push(word);
        }
      }
    } catch (e) {
      trace.push(`caught ${(e as Error).message}`);
    } finally {
      trace.push("|");
    }
  }
}

function replaced() {
  try {
    try {
      throw new TypeError("first");
    } catch (e) {
      throw new Error("second", { cause: e });
    } finally {
      trace.push("cleanup");
    }
  } catch (e) {
    return `${(e as Error).message} after ${((e as Error).cause as Error).message}`;
  }
}

loops();
console.log(overriding(), snapshot(), replaced(), trace.join(" "));
