#pragma once

#include <optional>
#include <string>

#include "silt/tree.h"

namespace silt {

// The first reason why the arrays, which may hold any bytes, are not safe to read as a tree: a reference,
// span or text out of bounds, a child of the wrong kind, or a node without exactly one parent.
std::optional<std::string> verify_storage(const detail::TreeStorage& storage);

// The same for the nodes that the root reaches, in a tree that a factory made.
std::optional<std::string> verify_tree(const Tree& tree);

// The nodes that the root reaches, each copied once for each place where it stands. Borrows the source.
Tree compact_copy(const Tree& tree);

}  // namespace silt
