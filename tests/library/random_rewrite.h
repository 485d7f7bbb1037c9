#pragma once

#include <random>
#include <vector>

#include "silt/rewrite.h"
#include "silt/visit.h"

namespace silt::testing {

// Moves, wraps, renames and removes nodes at random, always leaving a tree that source text can stand for.
class RandomRewrite {
 public:
  RandomRewrite(Tree& tree, unsigned seed, unsigned one_in)
      : rewriter_(tree), random_(seed), one_in_(one_in), is_value_(tree.size()) {
    walk(
        tree.root(), [&](Node node) { return note_values(node); }, [](Node) {});
  }

  std::optional<Diagnostic> run() {
    return rewriter_.rewrite([&](Node node) {
      if (random_() % one_in_ != 0) return node;
      if (is_value_[rewriter_.original(node)]) return change_value(node);
      return node.is<ast::ExpressionStatement, ast::IfStatement, ast::ReturnStatement>()
                 ? change_statement(node)
                 : node;
    });
  }

 private:
  // Finds the places where any expression may stand.
  bool note_values(Node node) {
    const auto note = [&](Node value) {
      if (!value ||
          value.is<ast::Spread, ast::Hole, ast::Super, ast::PrivateIdentifier, ast::JSXEmptyExpression>())
        return;
      is_value_[value] = true;
      if (is_portable(value)) values_.push_back(value);
    };
    if (const auto call = node.try_as<ast::Call>()) {
      if (!call.in_chain()) note(call.callee());
      for (const Node argument : call.arguments()) note(argument);
    } else if (const auto member = node.try_as<ast::MemberExpression>()) {
      if (!member.in_chain()) note(member.object());
    } else if (const auto statement = node.try_as<ast::ExpressionStatement>()) {
      if (!statement.is_directive()) note(statement.expression());
    } else if (node.is<ast::ArrowFunctionExpression>()) {
      if (!node.as<ast::Function>().body().is<ast::BlockStatement>()) note(node.as<ast::Function>().body());
    } else if (node.is<ast::VariableDeclarator>()) {
      note(node.as<ast::VariableDeclarator>().init());
    } else if (node.is<ast::BinaryExpression, ast::LogicalExpression, ast::ConditionalExpression, ast::Exit,
                       ast::AwaitExpression, ast::YieldExpression, ast::JSXExpressionContainer,
                       ast::SpreadElement>()) {
      node.for_each_child(note);
    }
    return !node.is<ast::TSClassImplements, ast::TSInterfaceHeritage, ast::Decorator,
                    ast::TSPropertySignature>();
  }

  static bool is_portable(Node value) {
    bool portable = value.span().size() < 400;
    if (portable) for_each<ast::YieldExpression>(value, [&](Node) { portable = false; });
    if (portable) for_each<ast::AwaitExpression>(value, [&](Node) { portable = false; });
    return portable;
  }

  Node any_value() {
    return values_.empty() ? rewriter_.identifier("none") : values_[random_() % values_.size()];
  }

  Node change_value(Node value) {
    switch (random_() % 8) {
      case 0: return rewriter_.identifier("replaced");
      case 1: return rewriter_.create<ast::BinaryExpression>({value, any_value(), Operator::Exponent});
      case 2: return rewriter_.create<ast::LogicalExpression>({any_value(), value, Operator::Coalesce});
      case 3: return rewriter_.create<ast::NewExpression>({.callee = value});
      case 4: return rewriter_.create<ast::UnaryExpression>({value, Operator::Minus});
      case 5: return rewriter_.create<ast::ArrowFunctionExpression>({.body = any_value()});
      default: return any_value();
    }
  }

  Node change_statement(Node statement) {
    if (statement.is<ast::ExpressionStatement>() && statement.as<ast::ExpressionStatement>().is_directive())
      return statement;
    switch (random_() % 3) {
      case 0: return rewriter_.create<ast::IfStatement>({any_value(), statement});
      case 1:
        return rewriter_.create<ast::BlockStatement>(
            {rewriter_.list({statement, rewriter_.create<ast::DebuggerStatement>()})});
      default: return {};
    }
  }

  Rewriter rewriter_;
  std::minstd_rand random_;
  unsigned one_in_;
  SideTable<NodeId, bool> is_value_;
  std::vector<Node> values_;
};

}  // namespace silt::testing
