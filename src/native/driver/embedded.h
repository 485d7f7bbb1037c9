#pragma once

// The files of runtime/, as they were when silt was built.

#include <string_view>

namespace silt::native {

std::string_view runtime_text();
std::string_view prelude_text();
// What is added to those, or replaces parts of them, for a program with general objects.
std::string_view general_runtime_text();
std::string_view general_prelude_text();

}  // namespace silt::native
