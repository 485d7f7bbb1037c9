#pragma once

// The layout of `experimentalTernaries`: the `?` ends the test's line, and chains read as cases.

#include "format/js/printer.h"

namespace silt::js {

Doc print_curious_ternary(Printer& p, Node node, Request request);

}  // namespace silt::js
