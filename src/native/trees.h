#pragma once

// What both translations ask of a tree.

#include <string>
#include <vector>

#include "silt/ast.h"

namespace silt::native {

// Without casts, `!` and parentheses.
Node unwrap(Node node);
// The parameters but for TypeScript's `this`.
std::vector<Node> value_params(ast::Function function);
// `+` for `+=`.
Operator without_assignment(Operator op);
// With its escapes resolved. A private name keeps its `#`.
std::string identifier_name(Node node);

}  // namespace silt::native
