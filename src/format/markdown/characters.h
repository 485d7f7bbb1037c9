#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/text.h"

namespace silt::markdown {

inline constexpr size_t kNone = std::string_view::npos;

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || c == '\n'; }
constexpr bool is_letter(char c) { return to_lowercase(c) >= 'a' && to_lowercase(c) <= 'z'; }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_ascii_punctuation(char c) { return c > ' ' && c < '\x7F' && !is_alphanumeric(c); }
constexpr bool is_control(char c) { return static_cast<uint8_t>(c) < ' ' || c == '\x7F'; }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != kNone; }

// The byte at `offset`, or zero outside the text.
constexpr char peek(std::string_view text, size_t offset) {
  return offset < text.size() ? text[offset] : '\0';
}
constexpr bool has_at(std::string_view text, size_t offset, std::string_view word) {
  return offset <= text.size() && text.substr(offset).starts_with(word);
}
// `word` is in lower case.
bool has_at_in_any_case(std::string_view text, size_t offset, std::string_view word);

template <class Predicate>
constexpr size_t skip_while(std::string_view text, size_t offset, Predicate holds) {
  while (offset < text.size() && holds(text[offset])) ++offset;
  return offset;
}
constexpr size_t skip_blanks(std::string_view text, size_t offset) {
  return skip_while(text, offset, is_blank);
}
constexpr size_t skip_spaces(std::string_view text, size_t offset) {
  return skip_while(text, offset, is_space);
}
// Past the copies of `c` that start at `offset`.
constexpr size_t skip_run(std::string_view text, size_t offset, char c) {
  return skip_while(text, offset, [c](char next) { return next == c; });
}
constexpr size_t end_of_line(std::string_view text, size_t offset) {
  const size_t end = text.find('\n', offset);
  return end == kNone ? text.size() : end;
}
constexpr bool is_blank(std::string_view line) { return skip_blanks(line, 0) == line.size(); }
constexpr std::string_view slice(std::string_view text, size_t start, size_t end) {
  return {text.data() + start, end - start};
}
// Unlike `trim`, these remove only spaces, tabs and line feeds.
constexpr std::string_view strip_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
constexpr std::string_view strip(std::string_view text) {
  return strip_end(text.substr(skip_spaces(text, 0)));
}

size_t longest_run(std::string_view text, char c);

// What is known about a character.
struct Traits {
  enum Trait : uint8_t {
    kSpace = 1,        // any white space of Unicode
    kPunctuation = 2,  // as Prettier's printer counts it
    kSymbol = 4,       // punctuation or a symbol, as CommonMark counts it
    kUnspaced = 8,     // Chinese or Japanese, which have no spaces between words
    kHangul = 16,
  };
  uint8_t bits;

  bool space() const { return (bits & kSpace) != 0; }
  bool punctuation() const { return (bits & kPunctuation) != 0; }
  bool symbol() const { return (bits & kSymbol) != 0; }
  bool unspaced() const { return (bits & kUnspaced) != 0; }
  bool hangul() const { return (bits & kHangul) != 0; }
  bool cjk() const { return unspaced() || hangul(); }
  bool cjk_letter() const { return cjk() && !punctuation(); }
};

// Of the character that starts or ends at `offset`. The ends of the text count as white space.
Traits traits_at(std::string_view text, size_t offset);
Traits traits_before(std::string_view text, size_t offset);

// The same for all forms of a letter that differ only in case.
char32_t fold_case(char32_t code_point);

// Finds what closes a construct. Asked from ever later offsets, it reads each byte once, however many
// openers wait for the same closer or for none.
class ForwardSearch {
 public:
  template <class Find>
  size_t from(size_t offset, Find find) {
    if (offset < start_ || offset > found_) {
      start_ = offset;
      found_ = find(offset);
    }
    return found_;
  }
  size_t find(std::string_view text, std::string_view closer, size_t offset) {
    return from(offset, [&](size_t start) { return text.find(closer, start); });
  }

 private:
  size_t start_ = kNone;
  size_t found_ = 0;
};

}  // namespace silt::markdown
