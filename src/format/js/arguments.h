#pragma once

// Argument lists: all on one line, each on its own, or with the first or last hugging the parentheses.

#include "format/js/printer.h"

namespace silt::js {

Doc print_arguments(Printer& p, Node call);
bool can_hug_first(const Printer& p, NodeList arguments);
bool can_hug_last(const Printer& p, NodeList arguments);
bool is_hook_with_dependencies(const Printer& p, NodeList arguments);
bool is_long_curried_call(const Printer& p, Node call);

}  // namespace silt::js
