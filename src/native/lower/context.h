#pragma once

// The state of lowering, which turns trees into the intermediate form. Annotations play no part, except in
// `declare function`.

#include <algorithm>
#include <functional>
#include <optional>
#include <variant>

#include "native/constant_tables.h"
#include "native/ir.h"
#include "native/lower/captures.h"
#include "native/override.h"
#include "native/trees.h"

namespace silt::native::lowering {

using Emit = std::function<void()>;
using NodeKey = std::pair<const Module*, NodeId>;
using SymbolKey = std::pair<const Module*, SymbolId>;
using EnumValue = std::variant<double, std::u16string>;
using EnumMembers = std::vector<std::pair<Name, EnumValue>>;

// Something that `break`, `continue` or `return` may leave.
struct Exit {
  std::vector<std::string_view> names;
  Label leave = 0;
  Label next = 0;      // of a loop
  bool plain = false;  // an unlabelled `break` stops here
  Var completion = 0;  // of a `try` with `finally`: which of `pending` to go on with
  std::vector<Emit> pending;
  Emit cleanup;  // of a loop over an iterator, which closes it
};

struct Environment {
  Node owner;
  Var var = 0;  // none for those of outer functions
};

// The function being lowered.
struct Frame {
  Function* function = nullptr;
  Node node;
  Code* out = nullptr;
  std::map<SymbolKey, Var> locals;
  std::vector<Environment> environments;
  Var outer = 0;  // the innermost environment of outer functions
  std::vector<Exit> exits;
  Label labels = 0;
  Label chain_end = 0;  // of the optional chain being lowered
  Var chain_result = 0;
  Var self = 0;       // `this`, where a library method has converted it
  Var arguments = 0;  // where the function uses them
  Var coroutine = 0;  // of a generator or async function: the library's object that drives it
  bool is_async = false;
  bool accumulates = false;  // a callback, whose sums on its first parameter build a string
};

// What an assignment changes: a variable, or a property of `object` by `name` or `key`.
struct Reference {
  Node node;
  Var object = 0;
  Name name = 0;
  Var key = 0;
  Name overload = 0;  // of a method that is called
};

// What has been made for declarations. A use may come before its declaration, so each is made on demand.
struct Known {
  std::vector<uint32_t> lazy_globals;
  std::map<const Module*, uint32_t> module_objects;  // the global with a namespace, or CommonJS's `module`
  std::map<const Module*, Captures> captures;
  std::map<SymbolKey, uint32_t> globals;
  std::set<SymbolKey> used_early;             // perhaps before their declarations have run
  std::map<SymbolKey, uint32_t> ready_flags;  // for such a global: another, which its declaration sets
  std::map<NodeKey, Function*> functions;
  std::map<NodeKey, bool> has_properties;
  std::map<NodeKey, const Foreign*> foreigns;
  std::map<NodeKey, EnumMembers> enums;
  std::map<NodeKey, Class*> classes;
  std::map<const Class*, std::vector<Problem>> class_obstacles;
  std::map<const Class*, std::pair<const Frame*, Var>> class_values;  // of repeated classes
  std::map<const Class*, std::pair<size_t, bool>>
      constructor_arity;  // parameters, and whether a rest follows
};

struct Context {
  const Modules& modules;
  const Extensions& extensions;
  Program& program;
  std::vector<Problem> problems;
  Known known;
  Readiness readiness{modules};
  ConstantTables tables{modules, readiness};
  bool names_environment = false;  // some code has the name `env`, and so may write to process.env
  bool names_symbols = false;      // the same for `Symbol`

  // Where lowering is.
  const Module* module = nullptr;
  Frame* frame = nullptr;
  Span span;
  std::vector<std::string_view> statement_labels;
};

}  // namespace silt::native::lowering
