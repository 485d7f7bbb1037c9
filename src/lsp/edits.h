#pragma once

#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::lsp {

struct Edit {
  Span span;
  std::string_view text;
};

// Edits, in order and apart, that turn one valid UTF-8 text into another. They leave alone what formatting
// did not touch, so that an editor keeps its cursors, marks and folds. None splits a character or a "\r\n".
std::vector<Edit> edits_between(std::string_view before, std::string_view after);

}  // namespace silt::lsp
