#pragma once

// The values that literals and names stand for. Texts are UTF-8, except that a lone surrogate is encoded as
// if it were a character (WTF-8).

#include <optional>
#include <string>
#include <string_view>

#include "silt/tree.h"

namespace silt {

// `raw` has its quotes. A malformed escape stands for the characters after its backslash.
std::string cooked_string(std::string_view raw);
// Nothing if the element has an escape that only a tagged template allows.
std::optional<std::string> cooked_template(std::string_view raw);
// The text of JSX or of a JSX attribute's string, with character references replaced.
std::string cooked_jsx_text(std::string_view raw);
std::string cooked_identifier(std::string_view raw);
// The name that an identifier, a private name or a string gives; for any other literal, its text.
std::string cooked_name(Node node);

double cooked_number(std::string_view raw);
// As JavaScript writes a number that is not negative.
std::string number_text(double value);
// Decimal digits. `raw` has its `n`.
std::string cooked_bigint(std::string_view raw);

// The value of a digit in any base up to 36, or 36 for any other byte.
constexpr unsigned digit_value(char byte) {
  if (byte >= '0' && byte <= '9') return static_cast<unsigned>(byte - '0');
  const auto letter = static_cast<unsigned>((byte | 0x20) - 'a');
  return letter < 26 ? letter + 10 : 36;
}

// Reads `XXXX` or `{X...}`, the rest of a `\u` escape, and moves `offset` past it if it is well formed.
std::optional<char32_t> read_unicode_escape(std::string_view text, size_t& offset);

}  // namespace silt
