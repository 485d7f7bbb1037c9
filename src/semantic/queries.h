#pragma once

// Small questions about nodes that both analysis and the checks ask.

#include "silt/ast.h"

namespace silt::semantic {

// The `"use strict"` among the directives of these statements, or the absent node.
Node find_use_strict(NodeList statements);

// What stands inside casts, `!` and JSDoc parentheses, which an assignment writes through.
Node without_casts(Node expression);

// The first name of `a.b.c`, whether it is a qualified name, a member expression or a JSX tag.
Node leftmost_name(Node name);

// Whether `key` is an identifier or a string that spells `name`, with or without escapes.
bool is_named(Node key, std::string_view name);

// Whether no parameter is a pattern, a rest parameter or has a default.
bool has_simple_parameters(ast::Function function);

// Whether it is the `this` that TypeScript takes as a parameter or after `typeof`.
inline bool is_this_name(Node node) {
  return node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == "this";
}

}  // namespace silt::semantic
