#pragma once

// JSX tags, attributes and expression containers.

#include "format/js/printer.h"

namespace silt::js {

// An element that spans lines gets parentheses, except where its place has delimiters already.
bool gets_parentheses_if_broken(const Printer& p, JSXTree element);
// What `{items.map(item => <li />)}` returns always goes on its own lines.
bool is_mapped_child(const Printer& p, JSXTree element);
Doc print_jsx(Printer& p, JSXTree element);
Doc print_jsx_opening(Printer& p, JSXOpeningElement opening);
Doc print_jsx_closing(Printer& p, JSXClosingElement closing);
Doc print_jsx_fragment_tag(Printer& p, Node tag);
Doc print_jsx_attribute(Printer& p, JSXAttribute attribute);
// Whether the expression starts right after its `{`, having brackets or indentation of its own.
bool hugs_braces(const Context& context, Node value, Node holder);
Doc print_jsx_container(Printer& p, JSXExpressionContainer container);
Doc print_jsx_empty(Printer& p, Node node);
Doc print_jsx_spread(Printer& p, Node argument);

}  // namespace silt::js
