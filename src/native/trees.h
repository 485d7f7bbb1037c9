#pragma once

// What both translations ask of a tree.

#include <string>
#include <vector>

#include "silt/ast.h"
#include "silt/semantic.h"

namespace silt::native {

// Without casts, `!` and parentheses.
Node unwrap(Node node);
// The parameters but for TypeScript's `this`.
std::vector<Node> value_params(ast::Function function);
// `+` for `+=`.
Operator without_assignment(Operator op);
// With its escapes resolved. A private name keeps its `#`.
std::string identifier_name(Node node);
// Whether a member access or a call is part of an optional chain.
bool is_in_chain(Node node);
// The part of the same optional chain that an object or a callee is; otherwise the absent node.
Node earlier_link(Node operand);
// Whether a member expression is neither changed nor called as a method.
bool is_only_read(const Semantic& semantic, Node access);

}  // namespace silt::native
