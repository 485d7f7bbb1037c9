#include "format/core/white_space.h"

#include "base/unicode.h"

namespace silt::format {

namespace {

bool is_ascii_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool is_wide_space(char32_t c) {
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

}  // namespace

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

}  // namespace silt::format
