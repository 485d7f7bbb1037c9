#pragma once

// Everything of the form `left = right` or `key: value`.

#include "format/js/printer.h"

namespace silt::js {

bool is_in_assignment_chain(const Printer& p, Node node, Node right);
// For one that is in no chain and has no comments. Fluid stands for all layouts in which the value starts
// beside the operator if its start fits there, and None says that it takes documents to tell.
Layout foresee_layout(Printer& p, Node node, Node right);
Doc print_assignment(Printer& p, Node node, Doc left, Doc op, Node right);
bool is_short_argument(const Printer& p, Node argument);

}  // namespace silt::js
