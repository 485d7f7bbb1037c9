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

}  // namespace silt::native
