#pragma once

// What the text of strings stands for.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace silt::graphql {

inline constexpr std::string_view kBlockQuotes = R"(""")";

struct Escape {
  char32_t value;
  uint32_t size;
};
// The escape sequence that starts `text`. A pair of surrogates is one.
std::optional<Escape> read_escape(std::string_view text);

// These take a whole token, and replace `out`.

// The string with only the escapes that it needs.
void write_plainly(std::string_view token, std::string& out);
// The lines of a block string, without their common indentation and the blank lines around them.
void read_block_lines(std::string_view token, std::vector<std::string_view>& out);

}  // namespace silt::graphql
