#pragma once

// Whole-program flow analysis. It believes no annotation: it follows values from where they are made, so the
// types that it finds hold even where TypeScript's do not.

#include "native/flow/heap.h"

namespace silt::native {

// Fills `heap` with simplified, typed instances. Returns the uses of things that silt's library lacks.
std::vector<Problem> analyze_flow(Heap& heap);

// Removes copies, dead code and needless blocks from an instance, and joins string sums.
void simplify(Instance& instance, bool is_main);

// Whether an instruction only computes a result from variables.
bool is_arithmetic(Op op);

std::vector<Problem> find_unsupported(const Heap& heap);

}  // namespace silt::native
