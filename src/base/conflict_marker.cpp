#include "base/conflict_marker.h"

#include "base/text.h"
#include "base/unicode.h"

namespace silt {

std::optional<Diagnostic> conflict_marker_at(std::string_view text, uint32_t offset) {
  constexpr uint32_t kLength = 7;
  constexpr std::string_view kSigns = "<|=>";
  if (offset >= text.size() || kSigns.find(text[offset]) == std::string_view::npos) return std::nullopt;
  const char sign = text[offset];
  uint32_t start = offset;
  while (start > 0 && offset - start < kLength && text[start - 1] == sign) --start;
  uint32_t end = offset;
  while (end < text.size() && end - start <= kLength && text[end] == sign) ++end;

  const std::string_view before = text.substr(0, start);
  const bool starts_line =
      before.empty() || before == kByteOrderMark || before.back() == '\n' || before.back() == '\r';
  const bool stands_alone = end == text.size() || is_white_space(static_cast<unsigned char>(text[end]));
  if (end - start != kLength || !starts_line || !stands_alone) return std::nullopt;
  return Diagnostic{{start, end}, "Merge conflict marker encountered. Resolve the conflict first."};
}

}  // namespace silt
