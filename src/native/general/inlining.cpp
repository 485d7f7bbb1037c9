// Puts the body of a small function that only computes in place of its call, so that its numbers stay
// unboxed.

#include <algorithm>

#include "native/general/context.h"

namespace silt::native::general {
namespace {

Node only_result(ast::Function function) {
  const auto block = function.body().try_as<ast::BlockStatement>();
  if (!block) return function.body();
  const auto only = block.body().front().try_as<ast::ReturnStatement>();
  return only && block.body().size() == 1 ? only.argument() : Node();
}

// Such code means the same in any function of any module.
struct Formula {
  static constexpr int kMostNodes = 48;
  static constexpr int kNodesOfAccess = 12;

  const Module& module;
  ast::Function function;
  int nodes = 0;

  bool is_variable(Node name) const {
    const SymbolId id = module.semantic.symbol_of(name);
    if (!id) return name.source() == "undefined";
    const Symbol& symbol = module.semantic[id];
    return is_global(module, id) || (symbol.kinds.has(DeclarationKind::Parameter) &&
                                     module.semantic[symbol.scope].node == function.id());
  }

  bool holds(Node written) {
    const Node node = unwrap(written);
    if (++nodes > kMostNodes) return false;
    if (node.is<ast::Identifier>()) return is_variable(node);
    if (const auto access = node.try_as<ast::MemberExpression>()) {
      nodes += kNodesOfAccess;
      return !access.in_chain() && holds(access.object()) &&
             (access.computed() ? holds(access.property()) : access.property().is<ast::Identifier>());
    }
    if (const auto unary = node.try_as<ast::UnaryExpression>())
      return unary.op() != Operator::Delete && holds(unary.argument());
    if (node.is<ast::BinaryExpression, ast::LogicalExpression>())
      return holds(node.as<ast::Binary>().left()) && holds(node.as<ast::Binary>().right());
    if (const auto choice = node.try_as<ast::ConditionalExpression>())
      return holds(choice.test()) && holds(choice.consequent()) && holds(choice.alternate());
    return node.is<ast::NumericLiteral, ast::StringLiteral, ast::BooleanLiteral, ast::NullLiteral>();
  }
};

}  // namespace

bool is_formula(const Module& module, ast::Function function) {
  const auto is_plain = [&](Node param) {
    return param.is<ast::Identifier>() &&
           module.semantic.declarations(module.semantic.symbol_of(param)).size() == 1;
  };
  const Node result = only_result(function);
  return result && !function.is_async() && !function.is_generator() &&
         std::ranges::all_of(value_params(function), is_plain) && Formula{module, function}.holds(result);
}

Operand apply_formula(Context& cx, const Module& module, ast::Function function,
                      const std::vector<Operand>& arguments) {
  const Override home(cx.module, &module);
  size_t position = 0;
  for (const Node param : value_params(function)) {
    const Operand given = position < arguments.size() ? arguments[position] : Operand{};
    cx.variables[{&module, module.semantic.symbol_of(param)}] = {.slot = {given.text, given.form, false}};
    ++position;
  }
  return expression(cx, only_result(function));
}

}  // namespace silt::native::general
