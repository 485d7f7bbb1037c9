#pragma once

// What the white space between nodes becomes, given how the source's lines fall.

#include "format/html/tree.h"

namespace silt::format::html {

enum class Gap : uint8_t { None, SoftLine, Line, HardLine, BlankLine };

// Between the node and the next, if there is one.
Gap gap_after(const Tree& tree, const Node& node);

// Whether the source has a line break between the node and its neighbour or its parent's tag.
bool starts_line(const Tree& tree, const Node& node);
bool ends_line(const Tree& tree, const Node& node);

}  // namespace silt::format::html
