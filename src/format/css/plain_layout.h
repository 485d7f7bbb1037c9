#pragma once

// Breaks the flat text of a plain head into the lines that its document would have. The text is ASCII, with
// single spaces and with no quotes inside its strings.

#include "format/core/output.h"

namespace silt::css {

struct FlatStatement {
  std::string_view before;
  std::string_view value;
  std::string_view after;
  // The columns that follow on its last line.
  size_t spare = 0;
  bool is_list = false;
  bool is_broken_list = false;  // each item has a line of its own
};

// Writes nothing and gives false if only the document can tell.
bool write_broken_value(format::Output& out, const FlatStatement& statement);
// One selector that is too wide, with the comma or space after it. Writes a part and gives false if only the
// document can tell.
bool write_broken_selector(format::Output& out, std::string_view selector, size_t spare);

}  // namespace silt::css
