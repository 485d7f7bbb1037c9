#pragma once

// Binary chains, prefix operators, sequences and casts.

#include "format/js/printer.h"

namespace silt::js {

Doc print_binary(Printer& p, Binary node);
Doc print_unary(Printer& p, Unary node);
Doc print_await(Printer& p, AwaitExpression node);
Doc print_sequence(Printer& p, SequenceExpression node);
Doc print_cast(Printer& p, Cast node);
Doc print_type_assertion(Printer& p, TSTypeAssertion node);
Doc print_parenthesized(Printer& p, ParenthesizedExpression node);

}  // namespace silt::js
