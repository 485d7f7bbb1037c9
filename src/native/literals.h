#pragma once

// The values of literals as written in source.

#include <string>
#include <string_view>

namespace silt::native {

std::u16string to_utf16(std::string_view utf8);
std::string to_utf8(std::u16string_view text);

// The text between the quotes of a string, or of a template's element, with escapes resolved.
std::u16string cook(std::string_view raw);
// Whether a tagged template's element has an escape that leaves it without a value.
bool has_bad_escape(std::string_view raw);
// The text of a template's element with its escapes as they are written.
std::u16string raw_value(std::string_view raw);
inline std::u16string string_value(std::string_view quoted) {
  return cook(quoted.substr(1, quoted.size() - 2));
}

double number_value(std::string_view raw);
// As JavaScript prints it, for the numbers that name properties.
std::string number_text(double value);
int32_t to_int32(double value);

}  // namespace silt::native
