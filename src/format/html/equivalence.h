#pragma once

#include <optional>

#include "format/core/composer.h"
#include "format/html/tree.h"

namespace silt::format::html {

// The first change in meaning between two trees whose spacing is analysed. The span is in `before`.
std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after, Composer& composer);

}  // namespace silt::format::html
