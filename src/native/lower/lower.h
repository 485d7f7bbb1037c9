#pragma once

#include "native/ir.h"

namespace silt::native {

// Fills `program` from the prelude and the modules. Returns the constructs that it refuses.
std::vector<Problem> lower(const Modules& modules, Program& program);

}  // namespace silt::native
