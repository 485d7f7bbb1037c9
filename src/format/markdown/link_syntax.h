#pragma once

// The parts that links, images and definitions share. All texts must be followed by padding.

#include <array>
#include <optional>
#include <string_view>

#include "format/markdown/characters.h"

namespace silt::markdown {

// Where a link leads, as written but without angle brackets and quotes.
struct Target {
  std::string_view destination;
  std::string_view title;
  size_t end = 0;
};

struct Definition {
  std::string_view label;
  Target target;  // ends at the end of a line
};

// One search for each way to close a title.
using TitleSearches = std::array<ForwardSearch, 3>;

// The end of the `[label]` at `offset`, or kNone.
size_t scan_label(std::string_view text, size_t offset);
// The end of the `[^label]` at `offset`, or kNone.
size_t scan_footnote_label(std::string_view text, size_t offset);
// The size of the `[^label]:` that `text` starts with, or zero.
uint32_t footnote_at(std::string_view text);
// `(destination "title")`
std::optional<Target> scan_target(std::string_view text, size_t offset, TitleSearches& searches);
// `[label]: destination "title"`
std::optional<Definition> scan_definition(std::string_view text, size_t offset);

}  // namespace silt::markdown
