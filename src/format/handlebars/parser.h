#pragma once

#include <optional>

#include "format/handlebars/tree.h"

namespace silt::handlebars {

// Elements, blocks and calls within each other.
inline constexpr uint32_t kMaxNesting = 1000;

// Fills `tree` from the text after `start`. Sixteen readable bytes must follow `source`.
std::optional<Diagnostic> parse(std::string_view source, uint32_t start, Tree& tree);

}  // namespace silt::handlebars
