// Which expressions and variables plainly hold numbers, so that C can hold them unboxed.

#include <algorithm>
#include <cmath>
#include <utility>

#include "native/general/facts.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

bool is_int32(double value) { return value == to_int32(value) && (value != 0 || !std::signbit(value)); }

bool is_int32_literal(Node node) {
  return node.is<ast::NumericLiteral>() && is_int32(number_value(node.source()));
}

// Proves that values have the wanted form. A variable is assumed to have it while its own values are looked
// at.
struct Proof {
  // Past this many steps it gives up, which keeps the compiler linear.
  static constexpr int kMostSteps = 300;

  const Module& module;
  bool has_bigints = false;
  ConstantTables* tables = nullptr;
  Form wanted = Form::Number;
  std::set<SymbolId> assumed;
  int steps = 0;

  bool is_number(Node node) {
    const Form before = std::exchange(wanted, Form::Number);
    const std::set<SymbolId> outer = assumed;
    const bool holds = has_form(node);
    assumed = outer;
    wanted = before;
    return holds;
  }

  // `left` is absent where it is the variable that is being assigned.
  bool of_operation(Operator op, Node left, Node right) {
    if (op > Operator::BitXor) return false;
    const bool is_signed = is_bitwise(op) && op != Operator::ShiftRightUnsigned;
    if (wanted == Form::Whole && (op == Operator::Plus || op == Operator::Minus))
      return is_small_step(right) && (!left || has_form(left));
    const bool is_unsigned = wanted == Form::Whole && op == Operator::ShiftRightUnsigned;
    if (wanted != Form::Number && !is_signed && !is_unsigned) return false;
    if (op == Operator::Plus) return (!left || has_form(left)) && has_form(right);
    return !has_bigints || op == Operator::ShiftRightUnsigned || !left || is_number(right) || is_number(left);
  }

  // The declared result of one of the library's C functions.
  std::string_view foreign_result(Node callee) const {
    const SymbolId symbol =
        module.is_prelude && callee.is<ast::Identifier>() ? module.semantic.symbol_of(callee) : SymbolId{};
    if (!symbol) return {};
    const auto function =
        module.semantic.parent(module.semantic[symbol].declaration).try_as<ast::FunctionDeclaration>();
    return function && !function.body() ? function.return_type().as<ast::TSTypeAnnotation>().type().source()
                                        : std::string_view();
  }

  bool has_form(Node written) {
    if (++steps > kMostSteps) return false;
    const Node node = unwrap(written);
    if (node.is<ast::NumericLiteral>()) return wanted == Form::Number || is_int32_literal(node);
    if (node.is<ast::Identifier>()) return has_form(module.semantic.symbol_of(node));
    if (const std::optional<double> known =
            tables != nullptr ? tables->number_at(module, node) : std::nullopt)
      return wanted == Form::Number || is_int32(*known);
    if (const auto binary = node.try_as<ast::BinaryExpression>())
      return of_operation(binary.op(), binary.left(), binary.right());
    if (const auto choice = node.try_as<ast::ConditionalExpression>())
      return has_form(choice.consequent()) && has_form(choice.alternate());
    if (const auto call = node.try_as<ast::CallExpression>()) {
      const std::string_view type = foreign_result(call.callee());
      return type == "int" || type == "size" || (wanted != Form::Integer && type == "whole") ||
             (wanted == Form::Number && type == "number");
    }
    const auto unary = node.try_as<ast::Unary>();
    if (!unary) return false;
    const Operator op = unary.op();
    if (op == Operator::Minus && is_int32_literal(unary.argument()) &&
        number_value(unary.argument().source()) != 0)
      return true;
    if (wanted == Form::Whole && node.is<ast::UpdateExpression>()) return has_form(unary.argument());
    const bool is_arithmetic =
        op == Operator::Plus || op == Operator::Minus || node.is<ast::UpdateExpression>();
    if (op != Operator::BitNot && !(is_arithmetic && wanted == Form::Number)) return false;
    return !has_bigints || op == Operator::Plus || is_number(unary.argument());
  }

  bool is_kept_by(NodeId use) {
    if (++steps > kMostSteps) return false;
    const Usage usage = module.semantic.usage_of(use);
    if (usage != Usage::Write && usage != Usage::ReadWrite) return true;
    const Node user = module.semantic.parent(use);
    if (user.is<ast::UpdateExpression>()) return wanted != Form::Integer;
    const auto assignment = user.try_as<ast::AssignmentExpression>();
    if (!assignment || assignment.op() >= Operator::AndAssign) return false;
    if (assignment.op() == Operator::Assign) return has_form(assignment.right());
    return of_operation(without_assignment(assignment.op()), module.tree[NodeId{}], assignment.right());
  }

  bool has_form(SymbolId id) {
    const Semantic& semantic = module.semantic;
    if (!id) return false;
    if (!assumed.insert(id).second) return true;
    const Symbol& symbol = semantic[id];
    const auto uses = semantic.references(id);
    if (symbol.kinds.has(DeclarationKind::Var) &&
        (uses.size() > kMostSteps || !is_set_before_use(module, id)))
      return false;
    for (const NodeId name : semantic.declarations(id)) {
      const auto declarator = semantic.parent(name).try_as<ast::VariableDeclarator>();
      if (!declarator || !declarator.init() || !has_form(declarator.init())) return false;
    }
    return !symbol.reassigned || std::ranges::all_of(uses, [&](NodeId use) { return is_kept_by(use); });
  }
};

template <class Subject>
Form best_form(const Module& module, bool has_bigints, ConstantTables* tables, Subject subject) {
  if (!Proof{module, has_bigints, tables, Form::Number}.has_form(subject)) return Form::Value;
  for (const Form form : {Form::Integer, Form::Whole})
    if (Proof{module, has_bigints, tables, form}.has_form(subject)) return form;
  return Form::Number;
}

}  // namespace

bool is_small_step(Node node) {
  constexpr double kLargest = 16;
  return is_int32_literal(unwrap(node)) && number_value(unwrap(node).source()) <= kLargest;
}

Form numeric_form(const Module& module, bool has_bigints, Node expression) {
  return best_form(module, has_bigints, nullptr, expression);
}

Form numeric_form(const Module& module, bool has_bigints, ConstantTables& tables, SymbolId symbol) {
  return best_form(module, has_bigints, &tables, symbol);
}

}  // namespace silt::native::general
