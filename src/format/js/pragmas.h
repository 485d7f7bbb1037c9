#pragma once

// `@format` and its relatives, in a block comment that comes first in the file.

#include <string>
#include <string_view>

namespace silt::js {

bool has_format_pragma(std::string_view text);
bool has_ignore_pragma(std::string_view text);
std::string insert_format_pragma(std::string_view text);

}  // namespace silt::js
