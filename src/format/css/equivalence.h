#pragma once

#include <optional>

#include "format/css/sheet.h"
#include "format/css/tree.h"

namespace silt::css {

struct ParsedSheet {
  const Sheet& sheet;
  const Tree& tree;
};

// The first place in `before` that `after` does not match. Both must have the same statements, nested alike
// and with the same tokens, and the same comments.
std::optional<Diagnostic> find_difference(const ParsedSheet& before, const ParsedSheet& after);

}  // namespace silt::css
