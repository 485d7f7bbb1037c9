#include "native/literals.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/unicode.h"

namespace silt::native {
namespace {

void append_code_point(std::u16string& out, char32_t value) {
  if (value > 0xFFFF) {
    out += static_cast<char16_t>(0xD800 + ((value - 0x10000) >> 10));
    value = 0xDC00 + (value & 0x3FF);
  }
  out += static_cast<char16_t>(value);
}

char32_t digits_value(std::string_view digits, int base) {
  uint32_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  return value;
}

// Reads the escape whose backslash is just before `at`, and returns where it ends.
size_t read_escape(std::string_view raw, size_t at, std::u16string& out) {
  static constexpr std::string_view kLetters = "ntrbfv";
  static constexpr std::string_view kControls = "\n\t\r\b\f\v";
  const CodePoint first = decode_utf8(raw, at);
  if (const size_t letter = kLetters.find(raw[at]); letter != std::string_view::npos) {
    out += static_cast<char16_t>(kControls[letter]);
  } else if (raw.substr(at, 2) == "u{") {
    append_code_point(out, digits_value(raw.substr(at + 2), 16));
    return raw.find('}', at) + 1;
  } else if (first.value == 'u' || first.value == 'x') {
    const size_t count = first.value == 'u' ? 4 : 2;
    append_code_point(out, digits_value(raw.substr(at + 1, count), 16));
    return at + 1 + count;
  } else if (first.value >= '0' && first.value <= '7') {
    const std::string_view most = raw.substr(at, first.value <= '3' ? 3 : 2);
    const std::string_view digits = most.substr(0, most.find_first_not_of("01234567"));
    append_code_point(out, digits_value(digits, 8));
    return at + digits.size();
  } else if (raw.substr(at, 2) == "\r\n") {
    return at + 2;
  } else if (first.value != '\n' && first.value != '\r' && first.value != 0x2028 && first.value != 0x2029) {
    append_code_point(out, first.value);
  }
  return at + first.bytes;
}

}  // namespace

std::u16string to_utf16(std::string_view utf8) {
  std::u16string out;
  for (size_t at = 0; at < utf8.size();) {
    const CodePoint next = decode_utf8(utf8, at);
    append_code_point(out, next.value);
    at += next.bytes;
  }
  return out;
}

std::string to_utf8(std::u16string_view text) {
  std::string out;
  for (size_t at = 0; at < text.size(); ++at) {
    char32_t value = text[at];
    if ((value & 0xFC00) == 0xD800 && at + 1 < text.size() && (text[at + 1] & 0xFC00) == 0xDC00)
      value = 0x10000 + ((value & 0x3FF) << 10) + (text[++at] & 0x3FF);
    append_utf8(out, value);
  }
  return out;
}

std::u16string cook(std::string_view raw) {
  std::u16string out;
  for (size_t at = 0; at < raw.size();) {
    if (raw[at] == '\\') {
      at = read_escape(raw, at + 1, out);
    } else if (raw[at] == '\r') {
      out += u'\n';
      at += raw.substr(at, 2) == "\r\n" ? 2 : 1;
    } else {
      const CodePoint next = decode_utf8(raw, at);
      append_code_point(out, next.value);
      at += next.bytes;
    }
  }
  return out;
}

bool has_bad_escape(std::string_view raw) {
  const auto hex_digits = [&](size_t from) {
    return std::min(raw.find_first_not_of("0123456789abcdefABCDEF", from), raw.size()) - from;
  };
  const auto is_digit = [&](size_t at) { return at < raw.size() && raw[at] >= '0' && raw[at] <= '9'; };
  for (size_t at = raw.find('\\'); at != raw.npos; at = raw.find('\\', at + 2)) {
    if (raw.substr(at + 1, 2) == "u{") {
      const size_t count = hex_digits(at + 3);
      if (count == 0 || raw.substr(at + 3 + count, 1) != "}" ||
          digits_value(raw.substr(at + 3), 16) > 0x10FFFF)
        return true;
    } else if (raw[at + 1] == 'u' || raw[at + 1] == 'x') {
      if (hex_digits(at + 2) < (raw[at + 1] == 'u' ? 4U : 2U)) return true;
    } else if (is_digit(at + 1) && (raw[at + 1] != '0' || is_digit(at + 2))) {
      return true;
    }
  }
  return false;
}

std::u16string raw_value(std::string_view raw) {
  std::string escaped;
  for (const char byte : raw) escaped.append(byte == '\\' ? 2 : 1, byte);
  return cook(escaped);
}

double number_value(std::string_view raw) {
  std::string digits(raw);
  std::erase(digits, '_');
  const char prefix = digits.size() > 2 && digits[0] == '0' ? static_cast<char>(digits[1] | 0x20) : '\0';
  if (prefix != 'b' && prefix != 'o') return std::strtod(digits.c_str(), nullptr);
  long double value = 0;
  for (const char digit : digits.substr(2)) value = value * (prefix == 'b' ? 2 : 8) + (digit - '0');
  return static_cast<double>(value);
}

std::string number_text(double value) {
  if (value == 0) return "0";
  const bool plain = std::abs(value) < 1e21 && std::abs(value) >= 1e-6;
  std::array<char, 64> buffer = {};
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  std::string text(buffer.data(),
                   std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr);
  if (const size_t padded = text.find("e-0"); padded != std::string::npos) text.erase(padded + 2, 1);
  return text;
}

int32_t to_int32(double value) {
  if (!std::isfinite(value)) return 0;
  return static_cast<int32_t>(static_cast<int64_t>(std::fmod(value, 4294967296.0)));
}

}  // namespace silt::native
