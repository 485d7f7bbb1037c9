#pragma once

#include "format/js/context.h"
#include "silt/format.h"

namespace silt::js {

// Whether a node is printed in parentheses, for its meaning or for clarity. Those of the source do not count.
bool needs_parentheses(const Context& context, const FormatOptions& options, Node node);

// Whether an expression that an arrow function returns is a conditional that gets parentheses when flat.
bool is_bare_conditional_body(Node body);

}  // namespace silt::js
