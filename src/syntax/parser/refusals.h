#pragma once

#include <optional>

#include "silt/tree.h"

namespace silt::syntax {

// The first of the early errors that stop Prettier and that one node shows, with no need of scopes.
std::optional<Diagnostic> find_refusal(const Tree& tree);

}  // namespace silt::syntax
