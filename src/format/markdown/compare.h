#pragma once

#include <optional>

#include "format/core/composer.h"
#include "format/markdown/tree.h"

namespace silt::markdown {

// For `--verify`: the first block of `before` that would be rendered differently from `after`.
std::optional<Diagnostic> compare(Tree& before, Tree& after, format::Composer& composer);

}  // namespace silt::markdown
