#pragma once

// The children of a JSX element. White space that holds a line break means nothing there, and other white
// space means one space, which is written `{" "}` where it would otherwise be lost.

#include "format/js/printer.h"

namespace silt::js {

Doc print_jsx_contents(Printer& p, JSXTree element);

}  // namespace silt::js
