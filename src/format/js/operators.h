#pragma once

// Binary chains, prefix operators, sequences and casts.

#include "format/js/printer.h"

namespace silt::js {

// Whether the line after the operator breaks only if the right operand does not fit.
bool is_lone_operator(const Printer& p, Binary link, bool in_parentheses);
// (⏎a ||⏎b⏎).c and !(⏎a ||⏎b⏎)
bool breaks_inside_parentheses(const Printer& p, Binary node);
// In return (⏎a &&⏎b⏎) and x =⏎a &&⏎b the operands line up. Elsewhere, all but the first are indented.
bool is_indented_by_parent(const Printer& p, Binary node);
bool is_assigned_value(const Printer& p, Binary node);

Doc print_binary(Printer& p, Binary node);
Doc print_unary(Printer& p, Unary node);
Doc print_await(Printer& p, AwaitExpression node);
Doc print_sequence(Printer& p, SequenceExpression node);
Doc print_cast(Printer& p, Cast node);
Doc print_type_assertion(Printer& p, TSTypeAssertion node);
Doc print_parenthesized(Printer& p, ParenthesizedExpression node);

}  // namespace silt::js
