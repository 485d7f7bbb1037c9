#include "format/js/trivia.h"

#include "base/unicode.h"

namespace silt::js {

namespace {

bool is_ascii_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool is_wide_space(char32_t c) {
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

}  // namespace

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

bool Trivia::next_line_is_blank(uint32_t offset) const {
  offset += at(offset) == ',' ? 1 : 0;
  if (at(offset) == '\n') return ends_line(offset + 1);
  for (;;) {
    while (at(offset) == ',' || at(offset) == ';' || at(offset) == ' ' || at(offset) == '\t') ++offset;
    const uint32_t after = skip_block_comment(offset);
    if (after == offset) break;
    offset = after;
  }
  return ends_line(skip_newline(skip_line_comment(offset)));
}

uint32_t Trivia::next_token(uint32_t offset) const {
  for (;;) {
    const uint32_t after = skip_newline(skip_line_comment(skip_block_comment(skip_blanks(offset))));
    if (after == offset) return offset;
    offset = after;
  }
}

uint32_t indentation_of(std::string_view line, uint32_t tab_width) {
  uint32_t columns = 0;
  for (const char c : line.substr(0, line.find_first_not_of(" \t"))) {
    columns = c == ' ' || tab_width == 0 ? columns + 1 : columns + tab_width - columns % tab_width;
  }
  return columns;
}

std::string_view trim_start(std::string_view text) {
  while (!text.empty()) {
    if (is_ascii_space(text.front())) {
      text.remove_prefix(1);
      continue;
    }
    if (static_cast<uint8_t>(text.front()) < 0x80) break;
    const CodePoint first = decode_utf8(text, 0);
    if (!is_wide_space(first.value)) break;
    text.remove_prefix(first.bytes);
  }
  return text;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty()) {
    size_t last = text.size() - 1;
    if (static_cast<uint8_t>(text[last]) < 0x80) {
      if (!is_ascii_space(text[last])) break;
    } else {
      while (last > 0 && (static_cast<uint8_t>(text[last]) & 0xC0U) == 0x80) --last;
      if (!is_wide_space(decode_utf8(text, last).value)) break;
    }
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace silt::js
