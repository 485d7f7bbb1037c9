#include "format/markdown/characters.h"

#include <algorithm>

#include "base/unicode.h"

namespace silt::markdown {
namespace {

struct CapitalRun {
  char32_t first;
  char32_t last;
  uint32_t step;
  int32_t distance;
};

#include "format/markdown/character_tables.inc"

bool is_variation_selector(char32_t c) {
  return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
}

Traits ascii_traits(char c) {
  if (is_ascii_punctuation(c)) return {Traits::kPunctuation | Traits::kSymbol};
  return {c == ' ' || (c >= '\t' && c <= '\r') ? uint8_t{Traits::kSpace} : uint8_t{0}};
}

Traits traits_of(char32_t code_point) {
  const uint32_t* run = std::ranges::upper_bound(kRuns, code_point << 8 | 0xFF) - 1;
  return {static_cast<uint8_t>(*run)};
}

size_t start_of_last_character(std::string_view text, size_t end) {
  size_t start = end - 1;
  while (start > 0 && (static_cast<uint8_t>(text[start]) & 0xC0) == 0x80) --start;
  return start;
}

}  // namespace

bool has_at_in_any_case(std::string_view text, size_t offset, std::string_view word) {
  return offset <= text.size() &&
         std::ranges::equal(text.substr(offset, word.size()), word, {}, to_lowercase);
}

size_t longest_run(std::string_view text, char c) {
  size_t longest = 0;
  for (size_t start = text.find(c); start != kNone;) {
    const size_t end = skip_run(text, start, c);
    longest = std::max(longest, end - start);
    start = text.find(c, end);
  }
  return longest;
}

Traits traits_at(std::string_view text, size_t offset) {
  if (offset >= text.size()) return {Traits::kSpace};
  if (static_cast<uint8_t>(text[offset]) < 0x80) return ascii_traits(text[offset]);
  return traits_of(decode_utf8(text, offset).value);
}

Traits traits_before(std::string_view text, size_t offset) {
  if (offset == 0) return {Traits::kSpace};
  if (static_cast<uint8_t>(text[offset - 1]) < 0x80) return ascii_traits(text[offset - 1]);
  const size_t start = start_of_last_character(text, offset);
  const char32_t last = decode_utf8(text, start).value;
  // A selector is part of the ideograph before it.
  if (is_variation_selector(last) && start > 0) {
    const Traits base = traits_at(text, start_of_last_character(text, start));
    return {static_cast<uint8_t>(base.bits & (Traits::kUnspaced | Traits::kHangul))};
  }
  return traits_of(last);
}

char32_t fold_case(char32_t code_point) {
  const CapitalRun* run = std::ranges::lower_bound(kCapitals, code_point, {}, &CapitalRun::last);
  if (run == std::end(kCapitals) || code_point < run->first || (code_point - run->first) % run->step != 0) {
    return code_point;
  }
  return static_cast<char32_t>(static_cast<int32_t>(code_point) + run->distance);
}

}  // namespace silt::markdown
