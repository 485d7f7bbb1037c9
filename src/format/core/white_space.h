#pragma once

#include <cstdint>
#include <string_view>

#include "base/text.h"

namespace silt::format {

// The columns of white space that start the line.
uint32_t indentation_of(std::string_view line, uint32_t tab_width);

using silt::trim;
using silt::trim_end;
using silt::trim_start;

}  // namespace silt::format
