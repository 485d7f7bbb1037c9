#pragma once

// Following the cursor through formatting. A language may put a doc::kMark in its output at each edge of the
// piece of source around the cursor; then only the text between the marks is compared with that piece.

#include <span>
#include <string_view>

#include "silt/source.h"

namespace silt::format {

// Without a mark, that edge is the file's.
struct CursorRegion {
  Span span;
  bool marks_start = false;
  bool marks_end = false;
};

// The cursor's byte offset in `output`.
uint32_t follow_cursor(std::string_view source, uint32_t cursor, const CursorRegion& region,
                       std::string_view output, std::span<const uint32_t> marks);

}  // namespace silt::format
