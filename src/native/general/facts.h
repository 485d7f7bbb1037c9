#pragma once

// What the trees tell about a program, a function or a variable.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "native/modules.h"
#include "native/trees.h"

namespace silt::native::general {

struct ProgramFacts {
  explicit ProgramFacts(const Modules& modules);

  bool has_bigints = false;
  bool has_instance_rules = false;   // it names Symbol.hasInstance
  std::set<const Module*> awaiting;  // the modules with `await` at their top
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
// Whether a member access is only read, and is not a callee.
bool is_only_read(const Semantic& semantic, Node access);

// How C holds a value.
enum class Form : uint8_t {
  Value,
  String,   // a Value too
  Number,   // a double
  Integer,  // an int32_t
  Boolean,
};

// Number or Integer if all values of an expression or a variable plainly are, and otherwise Value.
Form numeric_form(const Module& module, bool has_bigints, Node expression);
Form numeric_form(const Module& module, bool has_bigints, SymbolId symbol);

}  // namespace silt::native::general
