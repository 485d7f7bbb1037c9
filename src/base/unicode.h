#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace silt {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct CodePoint {
  char32_t value;
  uint32_t bytes;
};

// The code point at `offset`, which must be inside `text`. A byte that starts no valid sequence is U+FFFD.
CodePoint decode_utf8(std::string_view text, size_t offset);
void append_utf8(std::string& out, char32_t code_point);
// The offset of the first byte that is not valid UTF-8.
std::optional<size_t> find_invalid_utf8(std::string_view text);
bool is_ascii(std::string_view text);

size_t utf16_length(std::string_view text);
// The byte offset after `units` UTF-16 units, or the text's size if it is shorter.
size_t offset_of_utf16(std::string_view text, size_t units);

// As in ECMAScript, with `$` and `_`.
bool is_identifier_start(char32_t code_point);
bool is_identifier_part(char32_t code_point);

// Columns as Prettier counts them: two for wide characters and emoji, none for controls and combining marks.
size_t display_width(std::string_view text);
// The same for a text that is followed by padding, as a SourceText is.
size_t display_width_of_padded(std::string_view text);

}  // namespace silt
