#pragma once

// Text as HTML sees it: white space is the five ASCII kinds, and only ASCII letters have a case.

#include <algorithm>
#include <string_view>

#include "base/text.h"

namespace silt::format::html {

constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\f' || c == '\r'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return to_lowercase(c) >= 'a' && to_lowercase(c) <= 'z'; }
constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

constexpr bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lowercase, to_lowercase);
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view strip_start(std::string_view text) {
  size_t count = 0;
  while (count < text.size() && is_space(text[count])) ++count;
  return text.substr(count);
}
constexpr std::string_view strip_end(std::string_view text) {
  size_t size = text.size();
  while (size > 0 && is_space(text[size - 1])) --size;
  return text.substr(0, size);
}
constexpr std::string_view strip(std::string_view text) { return strip_end(strip_start(text)); }

// Takes the next run of other characters than white space off `text`. Empty when there is no more.
constexpr std::string_view take_word(std::string_view& text) {
  const char* const end = text.data() + text.size();
  const char* start = text.data();
  while (start != end && is_space(*start)) ++start;
  const char* stop = start;
  while (stop != end && !is_space(*stop)) ++stop;
  text = {stop, end};
  return {start, stop};
}

// Takes the text up to the next `separator`, and that too, off `text`.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

constexpr bool has_word(std::string_view words, std::string_view wanted) {
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    if (word == wanted) return true;
  }
  return false;
}

}  // namespace silt::format::html
