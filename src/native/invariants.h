#pragma once

// What each pass may assume of the one before. A breach is a bug in silt, and throws std::logic_error.

#include "native/flow/heap.h"

namespace silt::native {

void check_lowered(const Program& program);
void check_analysed(const Heap& heap);

}  // namespace silt::native
