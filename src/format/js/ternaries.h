#pragma once

// `a ? b : c`, for expressions and types.

#include "format/js/printer.h"

namespace silt::js {

Doc print_ternary(Printer& p, Node node, Request request);
bool ternary_starts_chain_value(const Printer& p, Node node);
bool has_multiline_block_comment(const Printer& p, Node node);

}  // namespace silt::js
