#pragma once

// The parts of an instance that can own an arena: the call, each loop iteration, and statements.

#include "native/flow/heap.h"

namespace silt::native {

struct Scopes {
  struct Scope {
    const Instr* instr = nullptr;  // none for the call, which is scope zero
    uint32_t parent = 0;
    uint32_t depth = 0;
    uint32_t first = 0;  // positions, which count instructions in order
    uint32_t last = 0;
  };
  // All mentions of a variable.
  struct Extent {
    uint32_t scope = 0;
    uint32_t first = 0;  // zero: there are none
    uint32_t last = 0;
  };

  explicit Scopes(const Instance& instance);

  uint32_t common(uint32_t a, uint32_t b) const;
  bool encloses(uint32_t outer, uint32_t inner) const { return common(outer, inner) == outer; }
  bool is_loop(uint32_t scope) const {
    return all[scope].instr != nullptr && all[scope].instr->op == Op::Loop;
  }
  // Whether `inner` can run more than once in one run of `outer`, which is or encloses it.
  bool repeats(uint32_t inner, uint32_t outer) const;
  bool is_inside(Var var, uint32_t scope) const {
    return variables[var].first > all[scope].first && variables[var].last <= all[scope].last;
  }

  std::vector<Scope> all = {{}};
  std::vector<uint32_t> around;  // the scope that each instruction is in, by its id
  std::vector<Extent> variables;
  bool has_try = false;

 private:
  void visit(const Code& code, uint32_t scope, uint32_t& position);
};

}  // namespace silt::native
