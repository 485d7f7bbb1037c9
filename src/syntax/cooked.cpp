#include "syntax/cooked.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <vector>

#include "base/unicode.h"
#include "silt/ast.h"

namespace silt {

namespace {

struct Entity {
  std::string_view name;
  char32_t value;
};

#include "syntax/jsx_entities.inc"

// Appends a code point, and joins the halves of a surrogate pair.
void append_joining(std::string& out, char32_t value) {
  const size_t size = out.size();
  if (value >= 0xDC00 && value <= 0xDFFF && size >= 3 && out[size - 3] == '\xED' &&
      (out[size - 2] & 0xF0) == 0xA0) {
    const auto high = static_cast<char32_t>((out[size - 2] & 0x0F) << 6 | (out[size - 1] & 0x3F));
    out.resize(size - 3);
    value = 0x10000 + (high << 10) + (value - 0xDC00);
  }
  append_utf8(out, value);
}

std::optional<char32_t> code_point_of(std::string_view digits, int base) {
  uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  if (error != std::errc() || stop != end || value > 0x10FFFF) return std::nullopt;
  return value;
}

std::optional<char32_t> read_hex(std::string_view text, size_t& offset, size_t count) {
  if (count > text.size() - offset) return std::nullopt;
  const std::optional<char32_t> value = code_point_of(text.substr(offset, count), 16);
  if (value) offset += count;
  return value;
}

// Cooks the escape whose backslash is before `offset`. Returns whether a template could have it.
bool cook_escape(std::string_view text, size_t& offset, std::string& out) {
  const CodePoint first = decode_utf8(text, offset);
  const char letter = text[offset];
  offset += first.bytes;
  if (const size_t index = std::string_view("btnvfr").find(letter); index != std::string_view::npos) {
    out += static_cast<char>('\b' + index);
  } else if (letter == 'x' || letter == 'u') {
    const auto value = letter == 'x' ? read_hex(text, offset, 2) : read_unicode_escape(text, offset);
    append_joining(out, value.value_or(first.value));
    return value.has_value();
  } else if (digit_value(letter) < 8) {
    const bool is_null = letter == '0' && (offset == text.size() || digit_value(text[offset]) >= 10);
    char32_t value = digit_value(letter);
    const size_t end = std::min(text.size(), offset + (value < 4 ? 2 : 1));
    while (offset < end && digit_value(text[offset]) < 8) value = value * 8 + digit_value(text[offset++]);
    append_utf8(out, value);
    return is_null;
  } else if (letter == '\r') {
    if (text.substr(offset).starts_with('\n')) ++offset;
  } else if (letter != '\n' && first.value != 0x2028 && first.value != 0x2029) {
    out += text.substr(offset - first.bytes, first.bytes);
  }
  return letter != '8' && letter != '9';
}

// Returns whether a template could have all the escapes.
bool cook_text(std::string_view text, std::string& out) {
  bool valid = true;
  out.reserve(text.size());
  for (size_t offset = 0; offset < text.size();) {
    const char byte = text[offset++];
    if (byte == '\\' && offset < text.size()) {
      valid &= cook_escape(text, offset, out);
    } else if (byte != '\r') {
      out += byte;
    } else if (!text.substr(offset).starts_with('\n')) {
      out += '\n';
    }
  }
  return valid;
}

std::optional<char32_t> entity_value(std::string_view name) {
  if (name.starts_with("#x")) return code_point_of(name.substr(2), 16);
  if (name.starts_with('#')) return code_point_of(name.substr(1), 10);
  const Entity* entity = std::ranges::lower_bound(kEntities, name, {}, &Entity::name);
  if (entity == std::end(kEntities) || entity->name != name) return std::nullopt;
  return entity->value;
}

struct Digits {
  std::string text;   // without prefix and separators
  unsigned bits = 0;  // of each digit; zero for decimal
};

Digits digits_of(std::string_view raw) {
  Digits digits = {std::string(raw)};
  std::erase(digits.text, '_');
  if (raw.size() < 2 || raw[0] != '0') return digits;
  const int marker = raw[1] | 0x20;
  digits.bits = marker == 'x' ? 4 : marker == 'o' ? 3 : marker == 'b' ? 1 : 0;
  if (digits.bits != 0) {
    digits.text.erase(0, 2);
  } else if (raw.find_first_not_of("01234567") == std::string_view::npos) {
    digits.bits = 3;
  }
  return digits;
}

double power_of_two_base_value(const Digits& digits) {
  uint64_t leading = 0;
  int dropped = 0;
  for (const char digit : digits.text) {
    if (leading >> 60 == 0) {
      leading = leading << digits.bits | digit_value(digit);
    } else {
      // The lowest bit is below a double's precision, and only breaks ties.
      leading |= digit != '0' ? 1 : 0;
      dropped = std::min(dropped + static_cast<int>(digits.bits), 2000);
    }
  }
  return std::ldexp(static_cast<double>(leading), dropped);
}

// Whether a decimal number that no double can hold is too large, not too small.
bool overflows(const std::string& number) {
  const size_t end = std::min(number.find_first_of("eE"), number.size());
  const size_t point = std::min(number.find('.'), end);
  const double exponent = end < number.size() ? std::strtod(number.c_str() + end + 1, nullptr) : 0;
  return exponent + static_cast<double>(point) > static_cast<double>(number.find_first_not_of("0."));
}

}  // namespace

std::optional<char32_t> read_unicode_escape(std::string_view text, size_t& offset) {
  if (!text.substr(offset).starts_with('{')) return read_hex(text, offset, 4);
  size_t end = offset + 1;
  while (end < text.size() && digit_value(text[end]) < 16) ++end;
  if (!text.substr(end).starts_with('}')) return std::nullopt;
  const std::optional<char32_t> value = code_point_of(text.substr(offset + 1, end - offset - 1), 16);
  if (value) offset = end + 1;
  return value;
}

std::string cooked_string(std::string_view raw) {
  return raw.size() < 2 ? std::string() : cooked_identifier(raw.substr(1, raw.size() - 2));
}

std::optional<std::string> cooked_template(std::string_view raw) {
  std::string out;
  if (!cook_text(raw, out)) return std::nullopt;
  return out;
}

std::string cooked_jsx_text(std::string_view raw) {
  constexpr size_t kLongestEntity = 10;
  std::string out;
  for (size_t offset = 0; offset < raw.size();) {
    const char byte = raw[offset++];
    const size_t length = byte == '&' ? raw.substr(offset, kLongestEntity).find(';') : std::string_view::npos;
    const auto value =
        length == std::string_view::npos ? std::nullopt : entity_value(raw.substr(offset, length));
    if (value) {
      append_joining(out, *value);
      offset += length + 1;
    } else {
      out += byte;
    }
  }
  return out;
}

std::string cooked_identifier(std::string_view raw) {
  if (raw.find('\\') == std::string_view::npos) return std::string(raw);
  std::string out;
  cook_text(raw, out);
  return out;
}

std::string cooked_name(Node node) {
  switch (node.kind()) {
    case Kind::Identifier: return cooked_identifier(node.as<ast::Identifier>().name());
    case Kind::PrivateIdentifier: return cooked_identifier(node.as<ast::PrivateIdentifier>().name());
    case Kind::JSXIdentifier: return std::string(node.as<ast::JSXIdentifier>().name());
    case Kind::StringLiteral: return cooked_string(node.as<ast::Literal>().raw());
    default: return node.is<ast::Literal>() ? std::string(node.as<ast::Literal>().raw()) : std::string();
  }
}

double cooked_number(std::string_view raw) {
  const Digits digits = digits_of(raw);
  if (digits.bits != 0) return power_of_two_base_value(digits);
  double value = 0;
  const auto result = std::from_chars(digits.text.data(), digits.text.data() + digits.text.size(), value);
  return result.ec == std::errc::result_out_of_range && overflows(digits.text) ? HUGE_VAL : value;
}

std::string number_text(double value) {
  constexpr int kLeastPlainExponent = -6;
  constexpr int kMostPlainExponent = 20;
  constexpr size_t kLongest = 32;
  if (std::isinf(value)) return "Infinity";
  std::array<char, kLongest> buffer;
  char* const start = buffer.data();
  std::string text(start, std::to_chars(start, start + kLongest, value, std::chars_format::scientific).ptr);
  const size_t letter = text.find('e');
  const int exponent = std::stoi(text.substr(letter + 1));
  if (exponent < kLeastPlainExponent || exponent > kMostPlainExponent)
    return text[letter + 2] == '0' ? text.erase(letter + 2, 1) : text;
  text.resize(letter);
  std::erase(text, '.');
  if (exponent < 0) return "0." + std::string(static_cast<size_t>(-exponent - 1), '0') + text;
  const auto whole = static_cast<size_t>(exponent) + 1;
  return text.size() > whole ? text.insert(whole, 1, '.') : text.append(whole - text.size(), '0');
}

std::string cooked_bigint(std::string_view raw) {
  const Digits digits = digits_of(raw.substr(0, raw.size() - 1));
  if (digits.bits == 0) return digits.text;
  constexpr uint32_t kLimb = 1'000'000'000;
  std::vector<uint32_t> limbs = {0};
  for (const char digit : digits.text) {
    uint64_t carry = digit_value(digit);
    for (uint32_t& limb : limbs) {
      carry += uint64_t{limb} << digits.bits;
      limb = static_cast<uint32_t>(carry % kLimb);
      carry /= kLimb;
    }
    if (carry != 0) limbs.push_back(static_cast<uint32_t>(carry));
  }
  std::string out = std::to_string(limbs.back());
  for (size_t i = limbs.size() - 1; i-- > 0;) out += std::to_string(kLimb + limbs[i]).substr(1);
  return out;
}

}  // namespace silt
