#pragma once

#include <span>

#include "silt/tree.h"

namespace silt {

// A copy of `tree`, with the same ids, for `source`: the tree's own text without the bytes at the ascending
// offsets `removed`. The copy borrows `source`.
Tree relocate(const Tree& tree, std::string_view source, std::span<const uint32_t> removed);

}  // namespace silt
