#pragma once

// Prettier reads MDX by the rules of its first version, which are older than CommonMark's. A container first
// claims its lines, and what is left of them without its markers is then parsed as a text of its own.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "format/markdown/characters.h"
#include "format/markdown/tree.h"

namespace silt::markdown::mdx {

// Working memory, kept from one text to the next.
struct BlockBuffers {
  FlatArray<uint32_t> line_ends;
  std::vector<std::unique_ptr<SourceText>> contents;  // of the open container at each depth
  std::string lines;
};

// Parses `tree.source` from `start` on. Throws a Refusal if the nesting is past the limit.
void parse_blocks(Tree& tree, uint32_t start, BlockBuffers& buffers);

// Reads the lines of the file, or of one container.
struct Reader {
  Tree& tree;
  BlockBuffers& buffers;
  std::string_view text;
  size_t offset = 0;
  uint32_t line_number = 0;  // of the line at `offset`, in the file
  uint32_t depth = 0;
  ForwardSearch empty_line = {};
  ForwardSearch comment_end = {};

  bool at_end() const { return offset >= text.size(); }
  std::string_view line_at(size_t start) const {
    return start < text.size() ? slice(text, start, end_of_line(text, start)) : text.substr(text.size());
  }
  std::string_view line() const { return line_at(offset); }
  void advance() {
    offset += line().size() + 1;
    ++line_number;
  }
};

inline std::string_view body_of(std::string_view line) { return line.substr(skip_blanks(line, 0)); }

// mdx_leaves.cpp

// A block that starts at `column` of the reader's line.
Block block_at(const Reader& reader, BlockKind kind, size_t column);
// Makes the block end with the line before the reader's.
void end_block(const Reader& reader, Block& block);
uint32_t indent_of(std::string_view line);
// Whether the line starts a heading, a break, or fenced code or math.
bool starts_marked_leaf(std::string_view line);
bool starts_jsx(std::string_view line);
bool is_underlined(const Reader& reader);
void parse_content(Reader& reader);

// mdx_containers.cpp

// Each of these parses a container if the reader's line starts one.
bool take_quote(Reader& reader);
bool take_list(Reader& reader);
bool take_footnote(Reader& reader);
bool list_interrupts(std::string_view line);

}  // namespace silt::markdown::mdx
