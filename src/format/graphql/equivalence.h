#pragma once

#include <optional>

#include "format/graphql/tree.h"

namespace silt::graphql {

// The first difference in definitions, values or comments. Its span is in `before`.
std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after);

}  // namespace silt::graphql
