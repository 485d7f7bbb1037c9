#pragma once

// Small operations on UTF-8 text that every language needs.

#include <string>
#include <string_view>

namespace silt {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Only ASCII letters change.
constexpr char to_lowercase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
void make_lowercase(std::string& text);

// White space and line ends as JavaScript has them, in `\s` and `trim`.
constexpr bool is_white_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}
std::string_view trim_start(std::string_view text);
std::string_view trim_end(std::string_view text);
inline std::string_view trim(std::string_view text) { return trim_start(trim_end(text)); }

// Does not allocate if `from` is not in the text.
void replace_all(std::string& text, std::string_view from, std::string_view to);
// With "\n" for each "\r\n" and lone "\r".
std::string with_line_feeds(std::string_view text);

}  // namespace silt
