#pragma once

// The spelling of numbers, units, strings and names. Each function appends to `out`.

#include <string>
#include <string_view>

namespace silt::css {

// `inherit` and the like, which are put in lower case.
bool is_keyword_of_all_properties(std::string_view word);

// The length of the unsigned number that starts the text, or zero.
size_t number_length(std::string_view text);

// An unsigned number, with a digit before the point and without a needless point, zeros, `+` or exponent.
void append_number(std::string_view number, std::string& out);
// A number with its sign and unit. Text that does not start with a number is copied.
void append_dimension(std::string_view text, std::string& out);
// A string with its quotes, in the preferred ones unless it would take more escapes.
void append_string(std::string_view string, bool prefer_single, std::string& out);
void append_lowercase(std::string_view text, std::string& out);
// In lower case, unless it may be or hold the name of a variable.
void append_name(std::string_view name, std::string& out);

// Text that is not split any further, with its numbers respelled, its strings, or both.
void append_with_numbers(std::string_view text, std::string& out);
void append_with_strings(std::string_view text, bool prefer_single, std::string& out);
void append_with_literals(std::string_view text, bool prefer_single, std::string& out);

}  // namespace silt::css
