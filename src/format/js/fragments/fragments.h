#pragma once

// The layout of the pieces of scripts that stand in markup; parser.h describes their trees.

#include "format/js/printer.h"

namespace silt::js {

// The whole tree, labelled with a format::FragmentShape.
Doc print_fragment(Printer& p);

// Whether a chain of operators is the whole value of an attribute, and so is indented already.
bool is_indented_by_host(const Printer& p, Binary node);

}  // namespace silt::js
