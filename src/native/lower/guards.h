#pragma once

#include "native/ir.h"

namespace silt::native {

// Which of `null` and `undefined` an expression cannot be, because it is a constant that the code has tested
// on the way there, as in `if (!node) return; ... node`.
Kinds ruled_out_by_guards(const Semantic& semantic, Node expression);

}  // namespace silt::native
