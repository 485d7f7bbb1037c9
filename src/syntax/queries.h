#pragma once

// Small questions about nodes and comments that several layers ask.

#include "silt/ast.h"

namespace silt {

// Whether the node is a link of an optional chain, from its first `?.` on.
inline bool is_in_chain(Node node) {
  if (node.is<ast::MemberExpression>()) return node.as<ast::MemberExpression>().in_chain();
  if (node.is<ast::CallExpression>()) return node.as<ast::Call>().in_chain();
  return node.is<ast::TSNonNullExpression>() && node.as<ast::TSNonNullExpression>().in_chain();
}

// The type annotation of a binding pattern or identifier, or a placeholder that tests false.
Node annotation_of(Node binding);

// Whether a parameter declares a property, and does not just have decorators.
bool has_modifier(Node parameter);

// A string literal's text between its quotes.
inline std::string_view unquoted(std::string_view raw) { return raw.substr(1, raw.size() - 2); }

// Whether a comment, with its delimiters, is JSDoc with `@type` or `@satisfies`.
bool is_type_cast_comment(std::string_view comment);

}  // namespace silt
