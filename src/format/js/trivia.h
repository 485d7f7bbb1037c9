#pragma once

// Questions about the white space and comments around an offset of a zero-padded text with "\n" line ends.

#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/bytes16.h"
#include "format/core/white_space.h"

namespace silt::js {

using format::indentation_of;
using format::trim;
using format::trim_end;
using format::trim_start;

class Trivia {
 public:
  Trivia() = default;
  explicit Trivia(std::string_view text) : text_(text) {}

  char at(uint32_t offset) const { return *(text_.data() + offset); }
  std::string_view slice(uint32_t start, uint32_t end) const { return {text_.data() + start, end - start}; }
  uint32_t size() const { return static_cast<uint32_t>(text_.size()); }

  uint32_t skip_blanks(uint32_t offset) const {
    for (;; offset += Bytes16::kSize) {
      const Bytes16 bytes = Bytes16::load(text_.data() + offset);
      if (const auto other = (bytes.equals(' ') | bytes.equals('\t')).clear_bits())
        return offset + static_cast<uint32_t>(other.first());
    }
  }
  uint32_t skip_blanks_back(uint32_t offset) const {
    while (offset > 0 && (at(offset - 1) == ' ' || at(offset - 1) == '\t')) --offset;
    return offset;
  }
  // Past one line end, if there is one.
  uint32_t skip_newline(uint32_t offset) const {
    if (at(offset) == '\n') return offset + 1;
    return is_separator(offset) ? offset + 3 : offset;
  }
  uint32_t skip_newline_back(uint32_t offset) const {
    if (offset > 0 && at(offset - 1) == '\n') return offset - 1;
    return offset >= 3 && is_separator(offset - 3) ? offset - 3 : offset;
  }

  // Whether only blanks stand between the offset and the end, or the start, of its line.
  bool ends_line(uint32_t offset) const {
    offset = skip_blanks(offset);
    return skip_newline(offset) != offset;
  }
  bool starts_line(uint32_t offset) const {
    offset = skip_blanks_back(offset);
    return skip_newline_back(offset) != offset;
  }
  bool has_newline(uint32_t start, uint32_t end) const {
    return start < end && std::memchr(text_.data() + start, '\n', end - start) != nullptr;
  }
  bool previous_line_is_blank(uint32_t offset) const {
    return starts_line(skip_newline_back(skip_blanks_back(offset)));
  }
  // Looks past the commas, semicolons and comments on the offset's line.
  bool next_line_is_blank(uint32_t offset) const {
    offset += at(offset) == ',' ? 1 : 0;
    return ends_line(at(offset) == '\n' ? offset + 1 : start_of_next_line(offset));
  }

  // The offset of the next character that is neither white space nor in a comment.
  uint32_t next_token(uint32_t offset) const;
  char next_char(uint32_t offset) const { return at(next_token(offset)); }

 private:
  // U+2028 or U+2029.
  bool is_separator(uint32_t offset) const {
    return at(offset) == '\xE2' && at(offset + 1) == '\x80' && (at(offset + 2) | 1) == '\xA9';
  }
  uint32_t start_of_next_line(uint32_t offset) const;
  uint32_t skip_block_comment(uint32_t offset) const;
  uint32_t skip_line_comment(uint32_t offset) const;

  std::string_view text_;
};

}  // namespace silt::js
