#include "semantic/queries.h"

#include <algorithm>

#include "syntax/cooked.h"

namespace silt::semantic {

Node find_use_strict(NodeList statements) {
  for (const Node node : statements) {
    const auto statement = node.try_as<ast::ExpressionStatement>();
    if (!statement || !statement.is_directive()) break;
    const auto literal = statement.expression().try_as<ast::StringLiteral>();
    if (literal && (literal.raw() == "\"use strict\"" || literal.raw() == "'use strict'")) return statement;
  }
  return statements[statements.size()];
}

Node without_casts(Node expression) {
  while (true) {
    switch (expression.kind()) {
      case Kind::TSAsExpression:
      case Kind::TSSatisfiesExpression: expression = expression.as<ast::Cast>().expression(); break;
      case Kind::TSTypeAssertion: expression = expression.as<ast::TSTypeAssertion>().expression(); break;
      case Kind::TSNonNullExpression:
        expression = expression.as<ast::TSNonNullExpression>().expression();
        break;
      case Kind::ParenthesizedExpression:
        expression = expression.as<ast::ParenthesizedExpression>().expression();
        break;
      default: return expression;
    }
  }
}

Node leftmost_name(Node name) {
  while (true) {
    switch (name.kind()) {
      case Kind::TSQualifiedName: name = name.as<ast::TSQualifiedName>().left(); break;
      case Kind::MemberExpression: name = name.as<ast::MemberExpression>().object(); break;
      case Kind::JSXMemberExpression: name = name.as<ast::JSXMemberExpression>().object(); break;
      default: return name;
    }
  }
}

bool is_named(Node key, std::string_view name) {
  if (const auto identifier = key.try_as<ast::Identifier>()) {
    return identifier.has_escape() ? cooked_name(key) == name : identifier.name() == name;
  }
  const auto literal = key.try_as<ast::StringLiteral>();
  return literal && literal.raw().size() >= name.size() + 2 && cooked_name(key) == name;
}

bool has_simple_parameters(ast::Function function) {
  return std::ranges::all_of(function.params(), [](Node param) {
    const auto modified = param.try_as<ast::TSParameterProperty>();
    return (modified ? modified.parameter() : param).is<ast::Identifier>();
  });
}

}  // namespace silt::semantic
