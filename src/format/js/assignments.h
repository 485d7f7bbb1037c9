#pragma once

// Everything of the form `left = right` or `key: value`.

#include "format/js/printer.h"

namespace silt::js {

Doc print_assignment(Printer& p, Node node, Doc left, Doc op, Node right);
bool is_short_argument(const Printer& p, Node argument);

}  // namespace silt::js
