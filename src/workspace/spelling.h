#pragma once

#include <span>
#include <string_view>

namespace silt::workspace {

// The candidate that `word` is most likely a misspelling of, or nothing if none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace silt::workspace
