#pragma once

#include <optional>
#include <string_view>

#include "silt/source.h"

namespace silt {

// A better message for a syntax error at `offset`, if that is within the `<<<<<<<`, `|||||||`, `=======` or
// `>>>>>>>` that a merge leaves at the start of a line. Takes constant time.
std::optional<Diagnostic> conflict_marker_at(std::string_view text, uint32_t offset);

}  // namespace silt
