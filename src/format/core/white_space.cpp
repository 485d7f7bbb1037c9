#include "format/core/white_space.h"

namespace silt::format {

uint32_t indentation_of(std::string_view line, uint32_t tab_width) {
  uint32_t columns = 0;
  for (const char c : line.substr(0, line.find_first_not_of(" \t"))) {
    columns = c == ' ' || tab_width == 0 ? columns + 1 : columns + tab_width - columns % tab_width;
  }
  return columns;
}

}  // namespace silt::format
