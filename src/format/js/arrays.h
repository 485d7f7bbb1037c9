#pragma once

// Arrays, array patterns and tuple types.

#include "format/js/printer.h"

namespace silt::js {

Doc print_array(Printer& p, Node node, NodeList elements);
bool is_number_list(const Printer& p, Node node);

}  // namespace silt::js
