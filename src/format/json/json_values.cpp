#include "format/json/json_values.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/unicode.h"

namespace silt::json {
namespace {

constexpr std::string_view kEscapeLetters = "btnvfr";  // for the characters from 8 on
constexpr std::string_view kHexDigits = "0123456789abcdef";

char32_t take_digits(std::string_view& text, size_t most, int radix) {
  uint32_t value = 0;
  const std::string_view digits = text.substr(0, most);
  text.remove_prefix(
      static_cast<size_t>(std::from_chars(digits.begin(), digits.end(), value, radix).ptr - digits.begin()));
  return value;
}

// Takes what follows `\u`.
char32_t take_unicode_escape(std::string_view& text) {
  if (!text.starts_with('{')) return take_digits(text, 4, 16);
  text.remove_prefix(1);
  const char32_t value = take_digits(text, text.size(), 16);
  text.remove_prefix(1);
  return value;
}

char32_t take_surrogate_pair(std::string_view& text) {
  const char32_t high = take_unicode_escape(text);
  if (high < 0xD800 || high > 0xDBFF || !text.starts_with("\\u")) return high;
  std::string_view rest = text.substr(2);
  const char32_t low = take_unicode_escape(rest);
  if (low < 0xDC00 || low > 0xDFFF) return high;
  text = rest;
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

// Takes what follows a backslash.
void append_escaped(std::string& out, std::string_view& text) {
  if (text[0] >= '0' && text[0] <= '7') return append_utf8(out, take_digits(text, text[0] <= '3' ? 3 : 2, 8));
  const auto [letter, bytes] = decode_utf8(text, 0);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : bytes);
  if (letter == 'x') return append_utf8(out, take_digits(text, 2, 16));
  if (letter == 'u') return append_utf8(out, take_surrogate_pair(text));
  if (letter == '\n' || letter == '\r' || letter == 0x2028 || letter == 0x2029) return;
  const size_t index =
      letter < 0x80 ? kEscapeLetters.find(static_cast<char>(letter)) : std::string_view::npos;
  append_utf8(out, index == std::string_view::npos ? letter : static_cast<char32_t>('\b' + index));
}

void append_unicode_escape(std::string& out, uint32_t unit) {
  out += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) out += kHexDigits[unit >> shift & 0xFU];
}

}  // namespace

std::string string_value(std::string_view source) {
  if (source.find_first_of("\"'`") == 0) source = source.substr(1, source.size() - 2);
  std::string value;
  for (size_t slash = source.find('\\'); slash != std::string_view::npos; slash = source.find('\\')) {
    value += source.substr(0, slash);
    source.remove_prefix(slash + 1);
    append_escaped(value, source);
  }
  return value += source;
}

double number_value(std::string_view source) {
  std::string digits(source);
  std::erase(digits, '_');
  const int prefix = digits.size() > 2 && digits[0] == '0' ? digits[1] | ' ' : 0;
  if (prefix != 'o' && prefix != 'b') return std::strtod(digits.c_str(), nullptr);
  double value = 0;
  for (const char digit : digits.substr(2)) value = value * (prefix == 'o' ? 8 : 2) + (digit - '0');
  return value;
}

bool is_shortest_number(std::string_view source) {
  const double value = number_value(source);
  std::array<char, 32> buffer;
  const auto format = std::chars_format::scientific;
  std::string text(buffer.begin(), std::to_chars(buffer.begin(), buffer.end(), value, format).ptr);
  if (std::isinf(value)) return false;
  const size_t letter = text.find('e');
  const int exponent = std::stoi(text.substr(letter + 1));
  if (exponent < -6 || exponent > 20) {
    if (text[letter + 2] == '0') text.erase(letter + 2, 1);
    return text == source;
  }
  text.resize(letter);
  std::erase(text, '.');
  if (exponent < 0) return source == "0." + std::string(static_cast<size_t>(-exponent - 1), '0') + text;
  const auto whole = static_cast<size_t>(exponent) + 1;
  return source == (text.size() > whole ? text.insert(whole, 1, '.') : text.append(whole - text.size(), '0'));
}

void append_quoted(std::string& out, std::string_view value) {
  out += '"';
  for (size_t i = 0; i < value.size(); ++i) {
    const auto byte = [&](size_t ahead) { return static_cast<uint8_t>(value[i + ahead]); };
    if (byte(0) >= '\b' && byte(0) <= '\r' && byte(0) != '\v') {
      (out += '\\') += kEscapeLetters[byte(0) - '\b'];
    } else if (byte(0) < ' ') {
      append_unicode_escape(out, byte(0));
    } else if (byte(0) == 0xED && i + 2 < value.size() && byte(1) >= 0xA0) {
      append_unicode_escape(out, 0xD000U | (byte(1) & 0x3FU) << 6 | (byte(2) & 0x3FU));
      i += 2;
    } else {
      if (value[i] == '"' || value[i] == '\\') out += '\\';
      out += value[i];
    }
  }
  out += '"';
}

}  // namespace silt::json
