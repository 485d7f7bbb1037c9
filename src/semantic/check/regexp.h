#pragma once

#include <optional>
#include <string_view>

#include "silt/source.h"

namespace silt::semantic {

// The first error in `/pattern/flags`, which starts at `offset` in its source. Patterns without `u` or `v`
// follow the web's grammar, Annex B.1.2 of the standard.
std::optional<Diagnostic> validate_regexp(std::string_view literal, uint32_t offset);

}  // namespace silt::semantic
