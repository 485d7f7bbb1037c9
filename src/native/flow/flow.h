#pragma once

// Whole-program flow analysis. It believes no annotation: it follows values from where they are made, so the
// types that it finds hold even where TypeScript's do not.

#include "native/flow/heap.h"

namespace silt::native {

// Fills `heap` with typed instances, and adds to its extensions. False if the program is too large for that.
bool analyze_flow(Heap& heap);

// Removes copies, dead code and needless blocks from an instance, and joins string sums.
void simplify(Instance& instance, bool is_main);

// Whether an instruction only computes a result from variables.
bool is_arithmetic(Op op);

// What can run, and silt cannot do as Node does. Packages have many paths that a program never takes, so
// where one may avoid an obstacle, that is a warning, and stops the program only if it gets there.
struct Obstacles {
  std::vector<Problem> refusals;
  std::vector<Problem> warnings;
};
Obstacles find_obstacles(const Heap& heap);

}  // namespace silt::native
