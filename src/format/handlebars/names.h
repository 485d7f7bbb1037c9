#pragma once

// Classes of characters and of names.

#include <string_view>

#include "base/text.h"

namespace silt::handlebars {

inline constexpr std::string_view kSpaces = " \n\t\f\r";

constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\f' || c == '\r'; }
constexpr bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_blank(std::string_view text) { return text.find_first_not_of(kSpaces) == text.npos; }
std::string_view trimmed(std::string_view text);

// Whether a segment of a path can have the byte without brackets around it.
bool is_name_byte(char c);
bool is_keyword(std::string_view name);
// The length of the number, such as `-1.5`, that `text` starts with; zero if there is none.
size_t number_length(std::string_view text);

// <br>: has no end tag.
bool is_void_element(std::string_view name);
// <script>: has no elements inside it.
bool is_raw_text_element(std::string_view name);
// <Button> or <form.field>, as opposed to <button> and the named block <:header>.
bool is_component(std::string_view name);
bool is_class_attribute(std::string_view name);

}  // namespace silt::handlebars
