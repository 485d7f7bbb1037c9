#pragma once

#include "silt/tree.h"

namespace silt::js {

struct CursorNodes {
  Span span;
  NodeId mark_before;  // the node whose start, and
  NodeId mark_after;   // the node whose end, is an edge of the span
};

// The leaf that holds the cursor, or else the gap between the nodes on either side of it.
CursorNodes find_cursor_nodes(const Tree& tree, uint32_t cursor);

}  // namespace silt::js
