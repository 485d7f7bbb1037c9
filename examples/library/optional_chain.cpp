// Turns `a && a.b` into `a?.b`, and prints the file: `optional_chain FILE`.
// The two differ where `a` is `false`, `0` or "", so read the result before keeping it.

#include <silt/rewrite.h>
#include <silt/semantic.h>

#include <vector>

#include "files.h"

namespace ast = silt::ast;
using silt::Node;

namespace {

// Whether both are the same name, `this`, or dotted path from one. `?.` counts as a dot.
bool is_same_path(Node a, Node b) {
  while (a.is<ast::MemberExpression>() && b.is<ast::MemberExpression>()) {
    const auto x = a.as<ast::MemberExpression>();
    const auto y = b.as<ast::MemberExpression>();
    if (x.computed() || y.computed() || x.property().source() != y.property().source()) return false;
    a = x.object();
    b = y.object();
  }
  return a.kind() == b.kind() && a.is<ast::Identifier, ast::ThisExpression>() && a.source() == b.source();
}

// Whether a chain would mean something else in place of this expression: `(a?.b)()` passes `this`.
bool needs_plain_value(Node expression, const silt::Semantic& semantic) {
  const Node parent = semantic.parent(expression);
  if (const auto call = parent.try_as<ast::CallExpression>()) return call.callee() == expression;
  if (const auto unary = parent.try_as<ast::UnaryExpression>()) return unary.op() == silt::Operator::Delete;
  return parent.is<ast::TaggedTemplateExpression>();
}

// A copy of a member access or a call that continues from `base`.
template <class View>
Node relink(silt::Factory& factory, View link, silt::NodeId View::Fields::*base_field, Node base,
            bool first) {
  auto fields = link.fields();
  fields.*base_field = base;
  fields.optional |= first;
  fields.in_chain = true;
  return factory.update(link, fields);
}

// `guard?.b.c()` if `access` is `guard.b.c()`; else the absent node.
Node chain_onto(silt::Factory& factory, Node guard, Node access) {
  std::vector<Node> links;
  while (!is_same_path(guard, access)) {
    if (!access.is<ast::MemberExpression, ast::CallExpression>()) return {};
    links.push_back(access);
    const auto member = access.try_as<ast::MemberExpression>();
    access = member ? member.object() : access.as<ast::CallExpression>().callee();
    if (access.parenthesized()) return {};
  }
  if (links.empty()) return {};
  Node chain = guard;
  for (; !links.empty(); links.pop_back()) {
    const bool first = chain == guard;
    if (const auto member = links.back().try_as<ast::MemberExpression>()) {
      chain = relink(factory, member, &ast::MemberExpression::Fields::object, chain, first);
    } else {
      chain =
          relink(factory, links.back().as<ast::CallExpression>(), &ast::Call::Fields::callee, chain, first);
    }
  }
  return chain;
}

ast::LogicalExpression as_conjunction(Node node) {
  const auto logical = node.try_as<ast::LogicalExpression>();
  return logical && logical.op() == silt::Operator::And ? logical : ast::LogicalExpression(Node());
}

Node simplify(silt::Factory& factory, ast::LogicalExpression both) {
  // `x && a && a.b` is `(x && a) && a.b`.
  const ast::LogicalExpression earlier = as_conjunction(both.left());
  const Node chain = chain_onto(factory, earlier ? earlier.right() : both.left(), both.right());
  if (!chain) return both;
  if (!earlier) return chain;
  return factory.update(both, {.left = earlier.left(), .right = chain, .op = silt::Operator::And});
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: optional_chain FILE\n";
    return 2;
  }
  std::optional<silt::Tree> tree = parse_file(argv[1]);
  if (!tree) return 1;
  const silt::Semantic semantic(*tree);
  silt::Rewriter rewriter(*tree);
  const std::optional<silt::Diagnostic> error = rewriter.rewrite([&](Node node) {
    const ast::LogicalExpression both = as_conjunction(node);
    if (!both || needs_plain_value(rewriter.original(node), semantic)) return node;
    return simplify(rewriter.factory(), both);
  });
  return print_rewritten(argv[1], *tree, error);
}
