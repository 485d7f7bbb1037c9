#pragma once

// `@format` and its relatives, in a block comment that comes first in the file.

#include <string>
#include <string_view>

#include "format/core/pragma.h"

namespace silt::format {

bool docblock_has(std::string_view text, Pragma pragma);
// The text with `@format` in its first comment, which is made if there is none.
std::string insert_docblock_pragma(std::string_view text);

}  // namespace silt::format
