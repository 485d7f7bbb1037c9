#pragma once

// The blocks of a Markdown or MDX text. What is inside a paragraph is parsed when it is printed; see
// inlines.h.

#include <cstdint>
#include <string_view>

#include "format/markdown/labels.h"
#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::markdown {

enum class Dialect : uint8_t { Markdown, Mdx };

// How many quotes, list items and footnotes may be inside each other.
inline constexpr uint32_t kMaxNesting = 200;
inline constexpr std::string_view kTooDeep = "Quotes and lists are nested more than 200 deep";

enum class BlockKind : uint8_t {
  Root,
  Quote,
  List,
  Item,
  Footnote,  // `info` is its label
  Paragraph,
  Heading,  // `info` is its underline, if it has one
  ThematicBreak,
  IndentedCode,
  FencedCode,  // `info` is what follows the opening fence
  Math,        // the same
  Html,
  Liquid,
  Definition,  // `text` is all of it
  Table,       // `text` is its rows, with the row of dashes
  Jsx,         // this and the following are MDX's
  Module,      // imports and exports
};

enum class Checkbox : uint8_t { None, Empty, Ticked };
// With the space after it.
inline constexpr uint32_t kCheckboxWidth = 4;

// A block's lines, without the markers of its containers. They are read from the source where it has them in
// one piece, and are copied otherwise.
struct Text {
  static constexpr uint32_t kCopied = 1U << 31;

  uint32_t start = 0;
  uint32_t size = 0;
};

// An index into the tree, whose blocks are in the order in which they start.
using BlockId = uint32_t;
inline constexpr BlockId kRoot = 0;

struct Block {
  BlockKind kind = BlockKind::Root;
  char marker = 0;    // of a list: its bullet, or what follows its numbers
  uint8_t level = 0;  // of a heading
  Checkbox checkbox = Checkbox::None;
  bool wide_gap = false;  // an item has several spaces after its marker
  bool spread = false;    // an item has a blank line between its children
  uint32_t number = 0;    // of an item, or a list's first
  BlockId end = 0;        // the first block after it that is not inside it
  uint32_t first_line = 0;
  uint32_t last_line = 0;
  uint32_t column = 0;  // bytes before it on its first line
  Span source = {};
  Text text = {};
  Text info = {};

  bool is_numbered() const { return marker == '.' || marker == ')'; }
};

struct Tree {
  Dialect dialect = Dialect::Markdown;
  std::string_view source;  // followed by a SourceText's padding
  FlatArray<Block> blocks;
  FlatArray<char> copies;  // ends with such padding once parsed
  LabelSet definitions;
  LabelSet footnotes;

  const Block& operator[](BlockId id) const { return blocks[id]; }
  bool has_children(BlockId id) const { return blocks[id].end > id + 1; }
  std::string_view view(Text text) const {
    const char* base = (text.start & Text::kCopied) != 0 ? copies.data() : source.data();
    return {base + (text.start & ~Text::kCopied), text.size};
  }
  std::string_view view(Span span) const { return source.substr(span.start, span.size()); }

  void start(std::string_view text, Dialect text_dialect) {
    dialect = text_dialect;
    source = text;
    blocks.clear();
    blocks.push_back({});
    copies.clear();
    definitions.clear();
    footnotes.clear();
  }
  void finish() {
    blocks[kRoot].end = static_cast<BlockId>(blocks.size());
    std::memset(copies.extend(SourceText::kPadding), 0, SourceText::kPadding);
  }
};

}  // namespace silt::markdown
