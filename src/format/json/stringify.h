#pragma once

#include "silt/doc.h"
#include "silt/tree.h"

namespace silt::json {

// The layout of the json-stringify parser, which is that of package managers: one entry on each line.
// Takes a tree from json::Parser that has no comments. The document has no final line break.
doc::Doc stringify(const Tree& tree, doc::Builder& builder);

}  // namespace silt::json
