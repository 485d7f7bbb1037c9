#pragma once

// Which uses of a variable cannot run before its declaration has. They need no check, and if the variable
// never changes, its initialiser says what they read.

#include <map>
#include <set>

#include "native/modules.h"

namespace silt::native {

bool is_lexical(const Symbol& symbol);
// Whether a use in the variable's own function may come before it has a value.
bool may_be_early(const Module& module, const Symbol& symbol, Node use);
// Whether a `var` of a function is only used after a declaration has given it a value, and so is never
// undefined for lack of one.
bool is_set_before_use(const Module& module, SymbolId variable);

class Readiness {
 public:
  explicit Readiness(const Modules& modules);

  // `use` is in the module `user`, and `symbol` is of `home`.
  bool is_ready(const Module& user, Node use, const Module& home, SymbolId symbol);
  // The initialiser of a variable that is ready and never changes; otherwise the absent node.
  Node lasting_value(const Module& user, Node use, const Module& home, SymbolId symbol);
  // Whether `use` can only run once the top of `home` has got to an offset.
  bool comes_after(const Module& user, Node use, const Module& home, uint32_t offset);

 private:
  uint32_t earliest_run(const Module& module, Node use, ScopeId scope);
  void find_earliest_calls(const Module& module);

  std::set<const Module*> in_cycles_;
  // By function declaration: the offset that its scope's code has reached before it can be called.
  std::map<const Module*, std::map<NodeId, uint32_t>> earliest_calls_;
};

}  // namespace silt::native
