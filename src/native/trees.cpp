#include "native/trees.h"

#include "native/literals.h"

namespace silt::native {

Node unwrap(Node node) {
  for (;;) {
    if (node.is<ast::Cast>()) {
      node = node.as<ast::Cast>().expression();
    } else if (node.is<ast::TSNonNullExpression>()) {
      node = node.as<ast::TSNonNullExpression>().expression();
    } else if (node.is<ast::TSTypeAssertion>()) {
      node = node.as<ast::TSTypeAssertion>().expression();
    } else if (node.is<ast::TSInstantiationExpression>()) {
      node = node.as<ast::Instantiation>().expression();
    } else {
      return node;
    }
  }
}

std::vector<Node> value_params(ast::Function function) {
  std::vector<Node> params;
  if (!function) return params;
  for (const Node param : function.params())
    if (!param.is<ast::Identifier>() || param.as<ast::Identifier>().name() != "this") params.push_back(param);
  return params;
}

Operator without_assignment(Operator op) {
  if (op >= Operator::AndAssign)
    return static_cast<Operator>(static_cast<int>(op) - static_cast<int>(Operator::AndAssign) +
                                 static_cast<int>(Operator::And));
  return static_cast<Operator>(static_cast<int>(op) - static_cast<int>(Operator::PlusAssign));
}

std::string identifier_name(Node node) {
  return to_utf8(cook(node.is<ast::Identifier>() ? node.as<ast::Identifier>().name() : node.source()));
}

bool is_in_chain(Node node) {
  if (node.is<ast::MemberExpression>()) return node.as<ast::MemberExpression>().in_chain();
  return node.is<ast::CallExpression>() && node.as<ast::Call>().in_chain();
}

Node earlier_link(Node operand) {
  while (operand.is<ast::TSNonNullExpression>() && !operand.parenthesized())
    operand = operand.as<ast::TSNonNullExpression>().expression();
  return is_in_chain(operand) && !operand.parenthesized() ? operand : Node();
}

bool is_only_read(const Semantic& semantic, Node access) {
  Node part = access;
  while (unwrap(semantic.parent(part)) == access) part = semantic.parent(part);
  const Node user = semantic.parent(part);
  if (const auto assignment = user.try_as<ast::AssignmentExpression>()) return assignment.left() != part;
  if (const auto fallback = user.try_as<ast::AssignmentPattern>()) return fallback.left() != part;
  if (const auto loop = user.try_as<ast::ForEach>()) return loop.left() != part;
  if (const auto call = user.try_as<ast::Call>()) return call.callee() != part;
  if (const auto unary = user.try_as<ast::UnaryExpression>()) return unary.op() != Operator::Delete;
  if (user.is<ast::Property>()) return !semantic.parent(user).is<ast::ObjectPattern>();
  return !user.is<ast::UpdateExpression, ast::ArrayPattern, ast::RestElement, ast::TaggedTemplateExpression,
                  ast::Decorator, ast::TSInstantiationExpression>();
}

}  // namespace silt::native
