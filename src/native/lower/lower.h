#pragma once

#include "native/ir.h"

namespace silt::native {

// Fills `program` from the prelude and the modules. Returns the errors that count even in code that cannot
// run.
std::vector<Problem> lower(const Modules& modules, const Extensions& extensions, Program& program);

}  // namespace silt::native
