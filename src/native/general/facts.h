#pragma once

// What the trees tell about a program, a function or a variable.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "native/constant_tables.h"
#include "native/modules.h"
#include "native/trees.h"

namespace silt::native::general {

struct ProgramFacts {
  explicit ProgramFacts(const Modules& modules);

  bool has_bigints = false;
  bool has_instance_rules = false;     // it names Symbol.hasInstance
  std::set<const Module*> awaiting;    // the modules with `await` at their top
  std::set<const Module*> with_views;  // the modules that name a class of typed arrays
  // The names of the properties that it assigns, and its strings: the library's members that it may replace.
  std::set<std::string, std::less<>> replaceable;
  // The names of all the properties that it mentions, and its strings.
  std::set<std::string, std::less<>> property_names;
};

// What the code of a function uses. Its arrow functions count for the first five.
struct Uses {
  bool receiver = false;
  bool target = false;  // `new.target`
  bool arguments = false;
  bool arguments_object = false;  // for more than reading its length and items
  bool in_arrow = false;          // an arrow function uses one of those
  bool handlers = false;
  bool loops = false;
};

// `code` is a function, or a part of a class or a module that runs as one.
Uses uses_of(const Module& module, Node code);
// Whether code can pause the function that it is in.
bool suspends(Node code, bool in_async_generator);
// Whether an object literal's methods use `super`.
bool uses_super(Node code);
// Whether evaluating an expression or a class can only make values.
bool is_inert(Node node);

// How C holds a value.
enum class Form : uint8_t {
  Value,
  String,   // a Value too
  Number,   // a double
  Whole,    // an int64_t, far inside the integers that a double holds exactly
  Integer,  // an int32_t
  Boolean,
};

inline bool is_bitwise(Operator op) { return op >= Operator::ShiftLeft && op <= Operator::BitXor; }
// No program runs long enough to count past the exact integers in such steps.
bool is_small_step(Node node);

// The narrowest numeric form that all values of an expression or a variable plainly have, and otherwise
// Value.
Form numeric_form(const Module& module, bool has_bigints, Node expression);
Form numeric_form(const Module& module, bool has_bigints, ConstantTables& tables, SymbolId symbol);

}  // namespace silt::native::general
