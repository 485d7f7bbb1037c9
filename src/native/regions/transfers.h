#pragma once

// What instructions do with pointers, apart from what the functions that they call do.

#include "native/regions/slots.h"

namespace silt::native {

// A variable, some slots of the objects that it points to, or a global.
struct Location {
  Var var = 0;
  Keys keys = {kOwn};
  uint32_t global = 0;
};

struct Transfer {
  Location from;
  Location to;
  const Type* value = nullptr;
};

// `catcher` receives the instruction's exceptions.
std::vector<Transfer> transfers_of(const Heap& heap, const Slots& slots, const Instance& instance,
                                   const Instr& instr, Var catcher);

// The keys of the instruction's result that it allocates.
Keys allocated_by(const Slots& slots, const Instance& instance, const Instr& instr);

// Calls `visit(instr, catcher)` for each instruction, with the variable that receives its exceptions.
template <class Visit>
void walk_with_catcher(const Code& code, Var catcher, Visit&& visit) {
  for (const Instr& instr : code) {
    visit(instr, catcher);
    walk_with_catcher(instr.body, instr.op == Op::Try ? instr.dst : catcher, visit);
    walk_with_catcher(instr.other, catcher, visit);
  }
}

// The variables of a call that stand for one of the callee's roots.
std::span<const Var> actuals_of(const Instr& call, const Function& callee, Var root, const Var& catcher);
// Whether the root's values are not those variables, but the items of that one array.
bool is_spread_into(const Instr& call, const Function& callee, Var root);

// By instance id and variable: whether every other reference to the variable's object is a copy of it. That
// holds for the variable that receives a new object, and for a parameter that only gets such variables.
using Origins = std::vector<std::vector<bool>>;
Origins find_origins(const Heap& heap);

}  // namespace silt::native
