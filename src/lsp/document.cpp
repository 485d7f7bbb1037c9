#include "lsp/document.h"

#include <algorithm>

#include "base/unicode.h"

namespace silt::lsp {

Document::Document(std::string text, Encoding encoding) : text_(std::move(text)), encoding_(encoding) {
  find_lines();
}

void Document::replace(Span span, std::string_view replacement) {
  text_.replace(span.start, span.size(), replacement);
  find_lines();
}

void Document::find_lines() {
  line_starts_.assign(1, 0);
  for (uint32_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) line_starts_.push_back(at + 1);
  }
  last_offset_ = 0;
  last_position_ = {};
}

uint32_t Document::offset_of(Position position) const {
  if (position.line >= line_starts_.size()) return static_cast<uint32_t>(text_.size());
  const uint32_t start = line_starts_[position.line];
  std::string_view line = text().substr(start);
  line = line.substr(0, line.find_first_of("\r\n"));
  if (encoding_ == Encoding::Utf16)
    return start + static_cast<uint32_t>(offset_of_utf16(line, position.character));
  size_t bytes = std::min<size_t>(position.character, line.size());
  const auto continues_character = [](char byte) { return (static_cast<uint8_t>(byte) & 0xC0U) == 0x80; };
  while (bytes < line.size() && continues_character(line[bytes])) ++bytes;
  return start + static_cast<uint32_t>(bytes);
}

Position Document::position_of(uint32_t offset) const {
  offset = std::min(offset, static_cast<uint32_t>(text_.size()));
  const auto line =
      static_cast<uint32_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1);
  if (line != last_position_.line || offset < last_offset_) {
    last_offset_ = line_starts_[line];
    last_position_ = {line, 0};
  }
  const std::string_view passed = text().substr(last_offset_, offset - last_offset_);
  last_position_.character +=
      static_cast<uint32_t>(encoding_ == Encoding::Utf8 ? passed.size() : utf16_length(passed));
  last_offset_ = offset;
  return last_position_;
}

}  // namespace silt::lsp
