#pragma once

// Arrow functions, and chains of them such as `a => b => c`.

#include "format/js/printer.h"

namespace silt::js {

Doc print_arrow(Printer& p, Function arrow, Request request);
bool omits_arrow_parentheses(const Printer& p, Function arrow);

}  // namespace silt::js
