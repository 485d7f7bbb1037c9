#pragma once

// Arrays, array patterns and tuple types.

#include "format/js/printer.h"

namespace silt::js {

Doc print_array(Printer& p, Node node, NodeList elements);
// A long array or object that is known to break builds each line when it is printed, as a block does.
bool is_worth_deferring(const Printer& p, Node list, NodeList items);
Doc list_item(Printer& p, Node list, uint32_t index);
bool blank_line_after_element(const Printer& p, Node element);
bool is_number_list(const Printer& p, Node node);

}  // namespace silt::js
