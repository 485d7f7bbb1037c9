#pragma once

#include <string>
#include <string_view>

namespace silt::workspace {

// A unified diff with three lines of context, as `patch -p1` and `git apply` take it.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after, bool color);

}  // namespace silt::workspace
