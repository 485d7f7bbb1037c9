// An expression that twiddles the bits of variables is written twice: once for the usual case that all of
// them hold whole numbers, which then tests and converts each only once, and once for any values.

#include <algorithm>

#include "native/general/context.h"

namespace silt::native::general {
namespace {

struct Survey {
  static constexpr int kMostOperators = 64;
  static constexpr int kFewestWorthIt = 3;

  Context& cx;
  std::map<SymbolId, Node> unknown;  // the variables that may hold anything, each with a use
  int operators = 0;
  int bitwise = 0;

  void count_bitwise(Node formula) {
    const auto binary = formula.try_as<ast::BinaryExpression>();
    if (binary && binary.op() >= Operator::ShiftLeft && binary.op() <= Operator::BitXor) ++bitwise;
    formula.for_each_child([&](Node child) { count_bitwise(child); });
  }

  bool takes_variable(Node name) {
    const SymbolId symbol = cx.semantic().symbol_of(name);
    const auto found = cx.variables.find({cx.module, symbol});
    if (!symbol || is_global(*cx.module, symbol) || found == cx.variables.end()) return false;
    const Variable& variable = found->second;
    if (variable.index != 0 || variable.argument || may_be_early(*cx.module, cx.semantic()[symbol], name))
      return false;
    if (variable.slot.form == Form::Value) unknown.try_emplace(symbol, name);
    return true;
  }

  bool takes(Node written) {
    const Node node = unwrap(written);
    if (node.is<ast::NumericLiteral>()) return true;
    if (node.is<ast::Identifier>()) return takes_variable(node);
    if (++operators > kMostOperators) return false;
    if (const auto unary = node.try_as<ast::UnaryExpression>())
      return unary.op() == Operator::BitNot && takes(unary.argument());
    if (const auto call = node.try_as<ast::CallExpression>()) {
      const Node formula = formula_called_by(cx, call);
      if (formula) count_bitwise(formula);
      return formula && std::ranges::all_of(call.arguments(), [&](Node given) { return takes(given); });
    }
    const auto binary = node.try_as<ast::BinaryExpression>();
    if (!binary || binary.op() > Operator::BitXor) return false;
    bitwise += binary.op() >= Operator::ShiftLeft ? 1 : 0;
    return takes(binary.left()) && takes(binary.right());
  }
};

}  // namespace

std::optional<Operand> twiddle_bits(Context& cx, Node node) {
  Frame& frame = *cx.frame;
  if (frame.is_cold || frame.may_pause || frame.is_twiddling) return std::nullopt;
  Survey survey = {cx};
  if (!survey.takes(node) || survey.bitwise < Survey::kFewestWorthIt || survey.unknown.empty())
    return std::nullopt;

  const Override twiddling(frame.is_twiddling, true);
  std::map<SymbolId, Variable> wholes;
  std::string are_whole;
  for (const auto& [symbol, use] : survey.unknown) {
    const std::string value = boxed(expression(cx, use));
    const Operand whole =
        evaluate(cx, c_call("silt_truncate", {c_call("silt_as_number", {value})}), Form::Whole);
    are_whole += (are_whole.empty() ? "" : " && ") + c_call("silt_is_that_whole", {value, whole.text});
    wholes[symbol] = {.slot = {whole.text, Form::Whole, false}, .scope = cx.scopes.size() - 1};
  }
  const auto swap_variables = [&] {
    for (auto& [symbol, variable] : wholes) std::swap(variable, cx.variables.at({cx.module, symbol}));
  };
  Slot result;
  const auto for_any = [&] {
    const Operand value = expression(cx, node);
    result = new_slot(cx, "bits", value.form);
    write(cx, result, value);
  };
  const auto for_wholes = [&] {
    swap_variables();
    write(cx, result, expression(cx, node));
    swap_variables();
  };
  when(cx, c_call("SILT_UNLIKELY", {"!(" + are_whole + ")"}), for_any, for_wholes);
  return read(result);
}

}  // namespace silt::native::general
