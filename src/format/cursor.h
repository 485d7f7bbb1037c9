#pragma once

// Following the cursor through formatting. The printer marks the output around the nodes next to the cursor,
// and only the text between the marks is compared with the source.

#include <span>
#include <string_view>

#include "silt/tree.h"

namespace silt::format {

struct CursorRegion {
  Span span;
  NodeId mark_before;  // the node whose start, and
  NodeId mark_after;   // the node whose end, is an edge of the span
};

// The leaf that holds the cursor, or else the gap between the nodes on either side of it.
CursorRegion find_cursor_region(const Tree& tree, uint32_t cursor);

// The cursor's byte offset in `output`.
uint32_t follow_cursor(std::string_view source, uint32_t cursor, const CursorRegion& region,
                       std::string_view output, std::span<const uint32_t> marks);

}  // namespace silt::format
