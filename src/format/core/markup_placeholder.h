#pragma once

// What stands for `${expression}` while the markup of a script's template is formatted. It is spelled as
// Prettier's is, because its length counts wherever a guest of the markup measures its text.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace silt::format {

struct MarkupPlaceholder {
  size_t start;
  size_t end;
  uint32_t index;   // of the substitution
  uint32_t series;  // tells those of nested templates apart
};

void append_markup_placeholder(std::string& out, uint32_t index, uint32_t series);
// The first from `from` on, also in lower case, as a stylesheet may have made it.
std::optional<MarkupPlaceholder> find_markup_placeholder(std::string_view text, size_t from = 0);

}  // namespace silt::format
