#pragma once

// A node has up to four delimiters: `<a`, `>`, `</a` and `>`. Where a line break between two nodes would
// change the page, the break goes inside a tag instead, and the delimiter next to it is printed by the
// neighbour:
//   <b>bold</b
//   ><i>italic</i>

#include "format/html/context.h"

namespace silt::format::html {

// Whether the node prints the `>` before it, which ends the previous node or the parent's start tag.
bool takes_delimiter_before(const Tree& tree, const Node& node);
// Whether it prints the `<a` or `</a` after it, which starts the next node or the parent's end tag.
bool takes_delimiter_after(const Tree& tree, const Node& node);
// Whether its end tag starts with the `>` of its last child.
bool takes_last_childs_delimiter(const Tree& tree, const Node& node);
// Whether its own last delimiter is printed by the next node, or by the parent's end tag.
bool gives_last_delimiter(const Tree& tree, const Node& node);

// These two are empty if the node takes none.
Doc delimiter_before(Context& context, const Node& node);
Doc delimiter_after(Context& context, const Node& node);

// A node's own delimiters in order, with those that it takes and without those that it gives.
Doc open_start_tag(Context& context, const Node& node);
Doc close_start_tag(Context& context, const Node& node);
Doc open_end_tag(Context& context, const Node& node);
Doc close_end_tag(Context& context, const Node& node);

// The middle two of the node's own delimiters, whoever prints them.
Doc start_tag_closer(Context& context, const Node& node);
Doc end_tag_opener(Context& context, const Node& node);
// The last of them, whoever prints it.
std::string_view last_delimiter(const Tree& tree, const Node& node);

// Whether it follows `<!-- prettier-ignore -->`.
bool is_ignored(const Tree& tree, const Node& node);

}  // namespace silt::format::html
