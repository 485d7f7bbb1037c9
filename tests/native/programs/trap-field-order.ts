// A field exists only once its initialiser has run.
class Model {
  constructor(data: object) {
    console.log(Object.keys(this), "kept" in this);
    Object.assign(this, data);
  }
  describe() {
    return "method";
  }
}
class Row extends Model {
  reset?: number;
  kept = this.describe();
  describe = () => "field";
}
console.log(new Row({ extra: 1, kept: 2, reset: 3 }));

class Failure extends Error {
  name = "Failure";
  status = 404;
}
const plain = new TypeError("plain");
const caused = new Error("caused", { cause: 1 });
console.log(
  JSON.stringify([new Failure("x"), plain, caused]),
  plain.name,
  "cause" in plain,
  caused.cause,
);
plain.name = "Renamed";
console.log(Object.keys(plain), String(plain), Object.getOwnPropertyNames(caused));

class Price {
  toString() {
    return "$5";
  }
}
console.log("%s %j %o", new Price(), { toJSON: () => 5 }, [1]);
export {};
