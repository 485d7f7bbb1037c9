#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::workspace {

// A run of whole lines of one text, and the run that takes its place in another. Either may be empty.
struct ChangedLines {
  Span before;
  Span after;
};
std::vector<ChangedLines> changed_lines(std::string_view before, std::string_view after);

// A unified diff with three lines of context, as `patch -p1` and `git apply` take it.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after, bool color);

}  // namespace silt::workspace
