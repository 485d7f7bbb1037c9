#pragma once

// JSX tags, attributes and expression containers.

#include "format/js/printer.h"

namespace silt::js {

Doc print_jsx(Printer& p, JSXTree element);
Doc print_jsx_opening(Printer& p, JSXOpeningElement opening);
Doc print_jsx_closing(Printer& p, JSXClosingElement closing);
Doc print_jsx_fragment_tag(Printer& p, Node tag);
Doc print_jsx_attribute(Printer& p, JSXAttribute attribute);
Doc print_jsx_container(Printer& p, JSXExpressionContainer container);
Doc print_jsx_empty(Printer& p, Node node);
Doc print_jsx_spread(Printer& p, Node argument);

}  // namespace silt::js
