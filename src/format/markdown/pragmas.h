#pragma once

#include <string>
#include <string_view>

#include "format/core/pragma.h"

namespace silt::markdown {

// Whether the first thing after any front matter is a comment with the pragma.
bool has_pragma(std::string_view text, format::Pragma pragma);
std::string insert_pragma(std::string_view text);

}  // namespace silt::markdown
