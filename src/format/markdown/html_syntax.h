#pragma once

// Where HTML starts and ends in Markdown.

#include <cstdint>
#include <optional>
#include <string_view>

#include "format/markdown/characters.h"

namespace silt::markdown {

// CommonMark's seven kinds of HTML block. The last two end at a blank line.
enum class HtmlKind : uint8_t { RawElement, Comment, Instruction, Declaration, Cdata, BlockElement, LoneTag };

// The kind of block that `line` starts with its first character.
std::optional<HtmlKind> html_block_at(std::string_view line);
// Whether `line` is the last of a block of one of the first five kinds.
bool ends_html_block(HtmlKind kind, std::string_view line);

struct HtmlSearches {
  ForwardSearch comment;
  ForwardSearch instruction;
  ForwardSearch declaration;
  ForwardSearch cdata;
};

// The end of the tag, comment or other markup at `offset`, or kNone.
size_t scan_html(std::string_view text, size_t offset, HtmlSearches& searches);

}  // namespace silt::markdown
