#pragma once

// Chains of calls such as `a.b().c().d()`: on one line, or with each `.name()` on a line of its own.

#include "format/js/printer.h"

namespace silt::js {

// Whether the call ends a chain.
bool is_member_chain(const Printer& p, Call call);
// Whether the chain never breaks at its dots.
bool is_short_chain(Printer& p, Call call);
Doc print_member_chain(Printer& p, Call call);

}  // namespace silt::js
