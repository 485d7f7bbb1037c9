#pragma once

#include <optional>

#include "format/core/composer.h"
#include "format/handlebars/tree.h"

namespace silt::handlebars {

// The first node of `before` that `after` has otherwise, beyond what formatting may change.
std::optional<Span> find_changed_node(const Tree& before, const Tree& after, format::Composer& composer);

}  // namespace silt::handlebars
