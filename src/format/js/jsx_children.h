#pragma once

// The children of a JSX element. White space that holds a line break means nothing there, and other white
// space means one space, which is written `{" "}` where it would otherwise be lost.

#include "format/js/printer.h"

namespace silt::js {

// Whether a text between children is anything but white space with a line break.
bool is_meaningful(std::string_view text);
Doc print_jsx_contents(Printer& p, JSXTree element);

}  // namespace silt::js
