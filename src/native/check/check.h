#pragma once

#include <vector>

#include "native/modules.h"

namespace silt::native {

// The type errors that follow from a program's annotations. Code generation does not rest on this check, so
// it reports only what is certain: a type that it cannot work out fits everywhere, as `any` does.
std::vector<Problem> check_types(const Modules& modules);

}  // namespace silt::native
