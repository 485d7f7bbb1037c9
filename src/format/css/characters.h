#pragma once

// Classes of characters, and small questions about text.

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>

#include "base/text.h"

namespace silt::css {

class CharacterSet {
 public:
  constexpr explicit CharacterSet(std::string_view members) {
    for (const char member : members) members_[static_cast<unsigned char>(member)] = true;
  }
  constexpr bool has(char c) const { return members_[static_cast<unsigned char>(c)]; }

 private:
  std::array<bool, 256> members_ = {};
};

inline constexpr CharacterSet kSpaces(" \n\t\r\f");

constexpr bool is_space(char c) { return kSpaces.has(c); }

constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

constexpr bool is_hex_digit(char c) {
  return is_digit(c) || (to_lowercase(c) >= 'a' && to_lowercase(c) <= 'f');
}
constexpr bool is_name_start(char c) { return is_letter(c) || c == '_' || static_cast<signed char>(c) < 0; }
constexpr bool is_name_part(char c) { return is_name_start(c) || is_digit(c) || c == '-'; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

constexpr bool equals_in_any_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lowercase, to_lowercase);
}

constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}
constexpr bool is_one_of_in_any_case(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return equals_in_any_case(text, word); });
}

}  // namespace silt::css
