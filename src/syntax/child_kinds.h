#pragma once

#include <bitset>

#include "syntax/fields.h"

namespace silt {

using KindSet = std::bitset<256>;

// The kinds that may stand in a field that holds nodes; None is among them if the child may be absent.
// This is what code that reads a tree may rely on, not the whole grammar.
KindSet allowed_kinds(Kind parent, const Field& field);

}  // namespace silt
