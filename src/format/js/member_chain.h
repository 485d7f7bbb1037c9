#pragma once

// Chains of calls such as `a.b().c().d()`: on one line, or with each `.name()` on a line of its own.

#include "format/js/printer.h"

namespace silt::js {

Doc print_member_chain(Printer& p, Call call);

}  // namespace silt::js
