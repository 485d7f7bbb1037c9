#include "native/lower/guards.h"

#include "native/trees.h"

namespace silt::native {
namespace {

struct Subject {
  const Semantic& semantic;
  SymbolId symbol;

  bool is(Node node) const { return node.is<ast::Identifier>() && semantic.symbol_of(node) == symbol; }
};

Kinds kind_written(const Semantic& semantic, Node node) {
  if (node.is<ast::NullLiteral>()) return kNull;
  return node.is<ast::Identifier>() && node.source() == "undefined" && !semantic.symbol_of(node) ? kUndefined
                                                                                                 : 0;
}

// Whether evaluating the node surely reads a property of the subject.
bool reads_property(const Subject& subject, Node node) {
  node = unwrap(node);
  if (const auto both = node.try_as<ast::BinaryExpression>())
    return reads_property(subject, both.left()) || reads_property(subject, both.right());
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.in_chain()) return false;
  return subject.is(unwrap(access.object())) || reads_property(subject, access.object());
}

Kinds ruled_out(const Subject& subject, Node test, bool outcome) {
  test = unwrap(test);
  if (subject.is(test)) return outcome ? kNullish : 0;
  if (reads_property(subject, test)) return kNullish;
  if (const auto prefix = test.try_as<ast::UnaryExpression>())
    return prefix.op() == Operator::Not ? ruled_out(subject, prefix.argument(), !outcome) : 0;
  if (const auto logical = test.try_as<ast::LogicalExpression>()) {
    if (logical.op() != (outcome ? Operator::And : Operator::Or)) return 0;
    return ruled_out(subject, logical.left(), outcome) | ruled_out(subject, logical.right(), outcome);
  }
  const auto comparison = test.try_as<ast::BinaryExpression>();
  if (!comparison || !subject.is(unwrap(comparison.left()))) return 0;
  const Kinds other = kind_written(subject.semantic, comparison.right());
  if (comparison.op() == (outcome ? Operator::StrictNotEqual : Operator::StrictEqual)) return other;
  return other != 0 && comparison.op() == (outcome ? Operator::NotEqual : Operator::Equal) ? kNullish : 0;
}

bool leaves(Node statement) {
  const auto block = statement.try_as<ast::BlockStatement>();
  if (block) return !block.body().empty() && leaves(block.body().back());
  return statement.is<ast::Exit, ast::Jump>();
}

// What holds because control has reached `child` within `parent`.
Kinds ruled_out_at(const Subject& subject, Node parent, Node child) {
  if (const auto choice = parent.try_as<ast::ConditionalExpression>())
    return child == choice.test() ? 0 : ruled_out(subject, choice.test(), child == choice.consequent());
  if (const auto choice = parent.try_as<ast::IfStatement>())
    return child == choice.test() ? 0 : ruled_out(subject, choice.test(), child == choice.consequent());
  const auto block = parent.try_as<ast::BlockStatement>();
  if (!block) return 0;
  Kinds kinds = 0;
  for (const Node earlier : block.body()) {
    if (earlier == child) break;
    const auto guard = earlier.try_as<ast::IfStatement>();
    if (guard && leaves(guard.consequent())) kinds |= ruled_out(subject, guard.test(), false);
  }
  return kinds;
}

}  // namespace

Kinds ruled_out_by_guards(const Semantic& semantic, Node expression) {
  const Node name = unwrap(expression);
  const Subject subject = {semantic, name.is<ast::Identifier>() ? semantic.symbol_of(name) : SymbolId{}};
  if (!subject.symbol || semantic[subject.symbol].reassigned ||
      semantic[subject.symbol].kinds.has_any({DeclarationKind::Var, DeclarationKind::Import}))
    return 0;
  Kinds kinds = 0;
  // A declared function can be called before the tests that stand above it.
  for (Node child = expression; child && !child.is<ast::FunctionDeclaration>();
       child = semantic.parent(child))
    kinds |= ruled_out_at(subject, semantic.parent(child), child);
  return kinds;
}

}  // namespace silt::native
