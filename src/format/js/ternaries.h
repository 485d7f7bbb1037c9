#pragma once

// `a ? b : c`, for expressions and types.

#include "format/js/printer.h"

namespace silt::js {

inline bool is_nil(Node node) { return node.is<NullLiteral>() || is_named(node, "undefined"); }

Doc print_ternary(Printer& p, Node node, Request request);
bool ternary_starts_chain_value(const Printer& p, Node node);
// Whether a conditional in `parent` closes its parentheses on a line of their own: (a⏎? b⏎: c⏎).d
bool is_before_dot_or_pipe(const Printer& p, Node parent);
bool has_multiline_block_comment(const Printer& p, Node node);

}  // namespace silt::js
