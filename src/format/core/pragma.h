#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace silt::format {

// What a file's first comment can say about formatting it.
enum class Pragma : uint8_t { Format, Ignore };

// The words that say so, each after an `@`.
constexpr std::array<std::string_view, 2> words_of(Pragma pragma) {
  if (pragma == Pragma::Format) return {"format", "prettier"};
  return {"noformat", "noprettier"};
}

}  // namespace silt::format
