#pragma once

// Parses Markdown's blocks a line at a time, by the strategy in the appendix of the CommonMark specification:
// a line first continues or opens containers (containers.cpp), and the rest of it goes to a leaf
// (leaves.cpp).

#include <optional>

#include "format/markdown/html_syntax.h"
#include "format/markdown/inline_syntax.h"
#include "format/markdown/line.h"
#include "format/markdown/line_syntax.h"
#include "format/markdown/tree.h"

namespace silt::markdown {

struct OpenContainer {
  BlockId id;
  BlockKind kind;
  bool starts_blank = false;  // an item has had nothing but its marker
  bool abandoned = false;     // and then a blank line
  uint32_t indent = 0;        // that continues an item
  BlockId last_child = kRoot;
};

// The leaf that takes lines. It joins the tree when it is closed.
struct OpenLeaf {
  Block block;  // of kind Root if there is none
  uint32_t lines = 0;
  uint32_t indent = 0;  // of a fence, or of a paragraph's last line
  Fence fence = {};
  HtmlKind html = {};
  uint32_t kept = 0;  // how much of indented code's text is not trailing blank lines, or where Liquid ends
};

struct BlockParser {
  Tree& tree;
  FlatArray<OpenContainer>& open;  // the root first
  Line line = {};
  uint32_t line_number = 0;
  size_t continued = 0;  // how many of `open` the line is in
  OpenLeaf leaf = {};
  LiquidSearches liquid = {};
  uint32_t no_liquid_before = 0;

  // Whether the line lacks the marker of an open container.
  bool lazy() const { return continued < open.size(); }
};

// Parses `tree.source` from `start` on. The only fault is nesting past the limit.
std::optional<Diagnostic> parse_blocks(Tree& tree, uint32_t start, FlatArray<OpenContainer>& open);

// containers.cpp

// Takes the markers of the open containers from `line`, and returns how many it is in.
size_t take_open_markers(const BlockParser& parser, Line& line);
bool starts_container(const Line& line);
void close_lazy_containers(BlockParser& parser);
// Adds a block to the innermost container.
BlockId add_block(BlockParser& parser, const Block& block);
// A block that starts at `offset` and ends with the line.
Block block_at(const BlockParser& parser, BlockKind kind, uint32_t offset);

// leaves.cpp

// Whether the open leaf takes lines that look like the start of a container.
bool leaf_is_verbatim(const BlockParser& parser);
void add_to_leaf(BlockParser& parser);
void close_leaf(BlockParser& parser);
void close_leaf_for_container(BlockParser& parser);

}  // namespace silt::markdown
