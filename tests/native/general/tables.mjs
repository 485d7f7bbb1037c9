// The members of an object are constants only if nothing can change them, and only once it has been filled.
import { Alias, Changed, Kept, Passed, readAll } from "./parts/exported_tables.mjs";
import { readOpened } from "./parts/opened_table.mjs";
import { changeOpened } from "./parts/opener.mjs";

function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
}

console.log(attempt(readEarly), attempt(readLate));
var Early;
(function (Early) {
  Early[(Early["A"] = 1)] = "A";
})(Early || (Early = {}));
const Late = { a: 2 };
function readEarly() {
  return Early.A;
}
function readLate() {
  return Late.a;
}
console.log(readEarly(), readLate());

var State;
(function (State) {
  State[(State["Text"] = 1)] = "Text";
  State[(State["Tag"] = 2)] = "Tag";
  State[(State["None"] = -1)] = "None";
  State[(State["Half"] = 0.5)] = "Half";
})(State || (State = {}));
function describe(state) {
  switch (state) {
    case State.Text:
      return "text";
    case State.Tag:
      return "tag";
    default:
      return State[state];
  }
}
console.log([1, 2, -1, 0.5, 3].map(describe), State.None, State.Half);

const Assigned = { a: 1 };
const Counted = { a: 1 };
const Destructured = { a: 1, b: 1 };
const Keyed = { a: 1 };
const Aliased = { a: 1 };
const Zero = { negative: -0 };
const Method = {
  a: 1,
  bump: function () {
    this.a++;
  },
};
Assigned.a = 2;
Counted.a++;
[Destructured.a] = [3];
({ b: Destructured.b } = { b: 4 });
for (const key of ["a"]) Keyed[key] = 5;
const alias = Aliased;
alias.a = 6;
Method.bump();
console.log(
  Assigned.a,
  Counted.a,
  Destructured.a,
  Destructured.b,
  Keyed.a,
  Aliased.a,
  Zero.negative,
  Method.a,
);

Changed.one = 2;
((table) => (table.one = 3))(Passed);
Alias.one += 3;
changeOpened();
console.log(Kept.one, readAll(), readOpened());

// A `var` is undefined wherever no declaration need have given it a value.
function hoisted(flag) {
  const seen = [typeof late];
  var late = 1;
  if (flag) {
    var maybe = 2;
  }
  for (var i = 0; i < 2; i++) {
    seen.push(previous);
    var previous = i;
  }
  switch (flag) {
    case true:
      var skipped = 3;
    default:
      seen.push(skipped);
  }
  if (flag) for (var j = 0; j < 1; j++);
  return [...seen, late, maybe, i, j].join();
}
console.log(hoisted(true), hoisted(false));
