#pragma once

#include "silt/source.h"

namespace silt {

// Why the bytes cannot be a source text: there are too many, or they are not UTF-8.
std::optional<Diagnostic> find_encoding_error(std::string_view text);

}  // namespace silt
