#pragma once

#include "native/lower/captures.h"

namespace silt::native {

// The `let`, `const` and class declarations that code may reach before they have run, which is a
// ReferenceError. Only those need a check. `is_imported_early`: a module that runs before this one imports
// it.
std::vector<SymbolId> find_early_uses(const Module& module, const Captures& captures, bool is_imported_early);

}  // namespace silt::native
