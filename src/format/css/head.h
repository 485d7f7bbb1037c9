#pragma once

// Finds where a statement's head ends. Like PostCSS, this knows only brackets, strings and comments.

#include "format/css/sheet.h"
#include "silt/flat_array.h"

namespace silt::css {

struct Head {
  static constexpr uint32_t kNone = UINT32_MAX;

  // The offset of the `;`, `{` or `}` that ends it, or the size of the text.
  uint32_t end = 0;
  // The first two colons outside brackets, not counting one that starts the head.
  uint32_t colon = kNone;
  uint32_t second_colon = kNone;
  // Where the comments start that are followed by nothing else.
  uint32_t trailing_comments = kNone;
};

// In the value of a custom property, braces are brackets like any other. Appends the comments that it passes.
Head scan_head(const Sheet& sheet, uint32_t start, FlatArray<Span>& comments);

inline bool starts_custom_property(const Sheet& sheet, uint32_t at) {
  return sheet[at] == '-' && sheet[at + 1] == '-';
}

}  // namespace silt::css
