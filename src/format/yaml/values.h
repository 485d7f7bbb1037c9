#pragma once

// What the text of scalars stands for.

#include <optional>
#include <string>
#include <string_view>

#include "format/yaml/tree.h"

namespace silt::yaml {

struct Escape {
  char32_t value;
  uint32_t size;
};
// The escape sequence that starts `text`, other than an escaped line break.
std::optional<Escape> read_escape(std::string_view text);

// What becomes of the line breaks that end a block scalar.
enum class Chomping : uint8_t { Clip, Strip, Keep };

struct BlockHeader {
  Chomping chomping = Chomping::Clip;
  uint32_t indent = 0;  // or zero if the first line decides
  uint32_t size = 1;
};
// `text` starts with `|` or `>`.
BlockHeader read_block_header(std::string_view text);

// The lines of a block scalar without their indentation.
class BlockLines {
 public:
  BlockLines(const Tree& tree, const Node& scalar);

  bool done() const { return rest_.empty(); }
  std::string_view next();

 private:
  std::string_view rest_;
  uint32_t indent_;
};

// The lines of the text of a flow scalar, without the white space around their breaks.
class FlowLines {
 public:
  FlowLines(std::string_view text, Kind kind) : rest_(text), has_escapes_(kind == Kind::DoubleQuoted) {}

  bool done() const { return done_; }
  std::string_view next();
  // Whether the line that `next` gave ends with a backslash that joins it to the following one.
  bool is_break_escaped() const { return is_break_escaped_; }

 private:
  std::string_view rest_;
  bool has_escapes_;
  bool done_ = false;
  bool is_break_escaped_ = false;
};

// A flow scalar's text without its quotes.
std::string_view inner_text(const Tree& tree, const Node& scalar);
// Replaces `out` with the directive's words, one space apart.
void read_directive(const Tree& tree, const Node& directive, std::string& out);
// Replaces `out` with the string that a scalar of any style stands for.
void read_scalar(const Tree& tree, const Node& scalar, std::string& out);

}  // namespace silt::yaml
