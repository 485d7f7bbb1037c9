#pragma once

// The files of runtime/, as they were when silt was built.

#include <string_view>

namespace silt::native {

std::string_view runtime_text();
std::string_view prelude_text();

}  // namespace silt::native
