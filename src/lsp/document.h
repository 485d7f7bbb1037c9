#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::lsp {

// What a position's `character` counts.
enum class Encoding : uint8_t { Utf8, Utf16 };

// Both count from zero.
struct Position {
  uint32_t line = 0;
  uint32_t character = 0;
};

// The text of an open editor. Lines end in "\n", "\r\n" or "\r".
class Document {
 public:
  Document(std::string text, Encoding encoding);

  std::string_view text() const { return text_; }
  void replace(Span span, std::string_view replacement);

  // A position past the end of its line, or of the text, stands for that end.
  uint32_t offset_of(Position position) const;
  // Takes time in proportion to the distance from the last offset asked for, if that is earlier on the line.
  Position position_of(uint32_t offset) const;

 private:
  void find_lines();

  std::string text_;
  Encoding encoding_;
  std::vector<uint32_t> line_starts_;
  mutable uint32_t last_offset_ = 0;
  mutable Position last_position_;
};

}  // namespace silt::lsp
