#pragma once

// Decorators and `accessor`. The library's __Decorations does the work, and is a variable of the class's
// scope.

#include "native/general/context.h"

namespace silt::native::general {

// Whether a member has decorators or is an `accessor`.
bool is_decorated(Node member);
// The name of that variable; empty if the class needs none.
std::string decorations_name(ast::Class node);
// Evaluates the decorators of the class itself.
void start_decorations(Context& cx, ast::Class node);
// Evaluates those of a member, which `holder` has or is to have.
void add_decoration(Context& cx, ast::Class node, ast::Member member, const Operand& holder);
// Calls one of its methods. Does nothing, and gives the first argument, if the class needs none.
Operand tell_decorations(Context& cx, ast::Class node, std::string_view method,
                         const std::vector<Operand>& arguments);

}  // namespace silt::native::general
