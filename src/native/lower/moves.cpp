// `list = [...list, item]` pushes instead of copying, where nothing but `list` can hold the old array.

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

bool is_loop(Node node) {
  return node.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>();
}

bool is_dense_literal(Node node) {
  const auto array = node.try_as<ast::ArrayExpression>();
  return array && std::ranges::none_of(array.elements(), [](Node item) { return item.is<ast::Hole>(); });
}

// Whether a member access is certainly only read.
bool is_read(const Semantic& semantic, Node access) {
  const Node user = semantic.parent(access);
  if (const auto assignment = user.try_as<ast::AssignmentExpression>()) return assignment.right() == access;
  if (const auto call = user.try_as<ast::CallExpression>()) return call.callee() != access;
  return user
      .is<ast::BinaryExpression, ast::LogicalExpression, ast::ConditionalExpression, ast::VariableDeclarator,
          ast::ArrayExpression, ast::MemberExpression, ast::TemplateLiteral, ast::IfStatement, ast::Exit>();
}

// Whether a mention of the variable leaves its array unshared and without holes.
bool keeps_unshared(const Semantic& semantic, Node mention) {
  const Node parent = semantic.parent(mention);
  if (const auto assignment = parent.try_as<ast::AssignmentExpression>())
    return assignment.left() == mention && assignment.op() == Operator::Assign &&
           is_dense_literal(assignment.right()) && semantic.parent(parent).is<ast::ExpressionStatement>();
  if (const auto access = parent.try_as<ast::MemberExpression>()) {
    // A computed key could name a method, which only a call could give the array to.
    return access.object() == mention && (access.computed() || access.property().source() == "length") &&
           is_read(semantic, parent);
  }
  return parent.is<ast::SpreadElement>();
}

}  // namespace

bool append_in_place(Context& cx, ast::AssignmentExpression node) {
  const Semantic& semantic = cx.module->semantic;
  const Var list = local_of(cx, node.left());
  if (list == 0 || !keeps_unshared(semantic, node.left())) return false;
  const NodeList items = node.right().as<ast::ArrayExpression>().elements();
  const auto first = (items.empty() ? node.right() : items.front()).try_as<ast::SpreadElement>();
  if (!first || local_of(cx, first.argument()) != list) return false;
  if (std::ranges::count_if(items, [](Node item) { return item.is<ast::SpreadElement>(); }) > 1) return false;

  const SymbolId symbol = semantic.symbol_of(node.left());
  const auto declarator = semantic.parent(semantic[symbol].declaration).try_as<ast::VariableDeclarator>();
  if (!semantic[symbol].kinds.has(DeclarationKind::Let) || captures(cx).is_captured(symbol) || !declarator ||
      !is_dense_literal(declarator.init()))
    return false;
  // Mentions past this point cannot run before the assignment does.
  uint32_t end = node.end();
  for (Node outer = node; outer && outer.start() > declarator.start(); outer = semantic.parent(outer))
    if (is_loop(outer)) end = outer.end();
  if (is_loop(semantic.parent(semantic.parent(declarator)))) return false;
  for (const NodeId reference : semantic.references(symbol)) {
    const Node mention = cx.module->tree[reference];
    if (mention.start() < end && reference != semantic[symbol].declaration &&
        !keeps_unshared(semantic, mention))
      return false;
  }

  std::vector<Var> values;
  for (uint32_t index = 1; index < items.size(); ++index) values.push_back(expression(cx, items[index]));
  for (const Var item : values) append(cx, {.op = Op::Push, .args = {list, item}});
  return true;
}

}  // namespace silt::native::lowering
