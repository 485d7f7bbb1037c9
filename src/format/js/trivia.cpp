#include "format/js/trivia.h"

namespace silt::js {

uint32_t Trivia::skip_block_comment(uint32_t offset) const {
  if (at(offset) != '/' || at(offset + 1) != '*') return offset;
  const size_t close = text_.find("*/", offset + 2);
  return close == std::string_view::npos ? offset : static_cast<uint32_t>(close + 2);
}

uint32_t Trivia::skip_line_comment(uint32_t offset) const {
  if (at(offset) != '/' || at(offset + 1) != '/') return offset;
  const size_t end = text_.find('\n', offset);
  return end == std::string_view::npos ? size() : static_cast<uint32_t>(end);
}

uint32_t Trivia::start_of_next_line(uint32_t offset) const {
  for (;;) {
    while (at(offset) == ',' || at(offset) == ';' || at(offset) == ' ' || at(offset) == '\t') ++offset;
    const uint32_t after = skip_block_comment(offset);
    if (after == offset) break;
    offset = after;
  }
  return skip_newline(skip_line_comment(offset));
}

uint32_t Trivia::next_token(uint32_t offset) const {
  for (;;) {
    const uint32_t after = skip_newline(skip_line_comment(skip_block_comment(skip_blanks(offset))));
    if (after == offset) return offset;
    offset = after;
  }
}

}  // namespace silt::js
