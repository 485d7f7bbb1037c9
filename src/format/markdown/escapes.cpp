#include "format/markdown/escapes.h"

#include <algorithm>
#include <charconv>

#include "base/unicode.h"
#include "format/markdown/characters.h"

namespace silt::markdown {
namespace {

struct Entity {
  std::string_view name;
  char32_t first;
  char32_t second = 0;
};

#include "format/markdown/entities.inc"

constexpr size_t kMaxName = 31;
constexpr size_t kMaxDecimalDigits = 7;
constexpr size_t kMaxHexDigits = 6;

bool is_hex_digit(char c) { return is_digit(c) || (to_lowercase(c) >= 'a' && to_lowercase(c) <= 'f'); }

// Controls, surrogates and non-characters cannot be referred to.
bool is_allowed(uint32_t code) {
  if (code < ' ') return code == '\t' || code == '\n' || code == '\f' || code == '\r';
  const bool control = code >= 0x7F && code < 0xA0;
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool non_character = (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE;
  return !control && !surrogate && !non_character && code <= 0x10FFFF;
}

}  // namespace

size_t scan_character_reference(std::string_view text, size_t offset) {
  const auto ends_after = [&](size_t start, bool (*is_part)(char), size_t limit) {
    const size_t end = skip_while(text.substr(0, start + limit), start, is_part);
    return end > start && peek(text, end) == ';' ? end + 1 : kNone;
  };
  if (peek(text, offset + 1) != '#') return ends_after(offset + 1, is_alphanumeric, kMaxName);
  if (to_lowercase(peek(text, offset + 2)) == 'x') return ends_after(offset + 3, is_hex_digit, kMaxHexDigits);
  return ends_after(offset + 2, is_digit, kMaxDecimalDigits);
}

bool append_referenced(std::string& out, std::string_view reference) {
  const std::string_view name = slice(reference, 1, reference.size() - 1);
  if (name[0] == '#') {
    const bool hex = !is_digit(name[1]);
    uint32_t code = 0;
    std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
    append_utf8(out, is_allowed(code) ? code : U'\uFFFD');
    return true;
  }
  const Entity* entity = std::ranges::lower_bound(kEntities, name, {}, &Entity::name);
  if (entity == std::end(kEntities) || entity->name != name) return false;
  append_utf8(out, entity->first);
  if (entity->second != 0) append_utf8(out, entity->second);
  return true;
}

void append_unescaped(std::string& out, std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    const size_t end = text[offset] == '&' ? scan_character_reference(text, offset) : kNone;
    if (end != kNone && append_referenced(out, slice(text, offset, end))) {
      offset = end;
      continue;
    }
    if (text[offset] == '\\' && is_ascii_punctuation(peek(text, offset + 1))) ++offset;
    out += text[offset++];
  }
}

std::string_view unescaped(std::string_view text, std::string& buffer) {
  if (text.find('\\') == kNone && text.find('&') == kNone) return text;
  buffer.clear();
  append_unescaped(buffer, text);
  return buffer;
}

}  // namespace silt::markdown
