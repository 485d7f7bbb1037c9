#pragma once

#include <cstdint>
#include <string_view>

namespace silt::format {

// The columns of white space that start the line.
uint32_t indentation_of(std::string_view line, uint32_t tab_width);

// Without the white space that JavaScript's `trim` removes.
std::string_view trim_start(std::string_view text);
std::string_view trim_end(std::string_view text);
inline std::string_view trim(std::string_view text) { return trim_start(trim_end(text)); }

}  // namespace silt::format
