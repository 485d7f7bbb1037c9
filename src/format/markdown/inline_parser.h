#pragma once

#include <string_view>

#include "format/markdown/emphasis.h"
#include "format/markdown/inline_syntax.h"
#include "format/markdown/tree.h"

namespace silt::markdown {

// A `[` or `![` that waits for its `]`.
struct Bracket {
  uint32_t content;     // the offset after it
  uint32_t inlines;     // how many entries there were before it
  uint32_t delimiters;  // and how many delimiters
  bool image;
  bool has_bracket = false;  // then it is no label
};

// The result of parsing, and the working memory that is kept from one paragraph to the next.
struct InlineBuffers {
  Inlines inlines;
  FlatArray<Delimiter> delimiters;
  FlatArray<Bracket> brackets;
  RunSearch backticks = RunSearch('`');
  RunSearch dollars = RunSearch('$');
  FlatArray<Span> bracket_pairs;  // in MDX
  FlatArray<uint32_t> open_pairs;
};

// Fills `buffers.inlines` for `text`, which is a part of a text of `tree`.
void parse_inlines(Tree& tree, std::string_view text, InlineBuffers& buffers);

namespace mdx {
// What that does for MDX.
void parse_inlines(std::string_view text, InlineBuffers& buffers);
}  // namespace mdx

}  // namespace silt::markdown
