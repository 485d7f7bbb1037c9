#pragma once

#include <optional>

#include "format/yaml/tree.h"

namespace silt::yaml {

// The first difference in data, anchors, tags, directives or comments. Its span is in `before`.
std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after);

}  // namespace silt::yaml
