#pragma once

// Angular's pipes and Vue's filters, whose `|` starts a line instead of ending one.

#include "format/js/printer.h"

namespace silt::js {

inline bool is_bar(Node node) {
  return node.is<BinaryExpression>() && node.as<Binary>().op() == Operator::BitOr;
}
inline bool is_pipe(const Printer& p, Node node) {
  return format::is_angular(p.setting.fragment) && is_bar(node);
}
// A pipe, or a `|` of a Vue binding that is not inside anything else.
bool is_pipeline(const Printer& p, Node node);

// Adds the first operand, and then a part for each `|`.
void add_pipeline(Printer& p, Parts& parts, Binary node);

}  // namespace silt::js
