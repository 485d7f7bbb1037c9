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
  std::set<SymbolId> unknown;  // the variables that may hold anything
  int operators = 0;
  int bitwise = 0;

  bool takes_variable(Node name) {
    const Variable* variable = plain_variable(cx, name);
    if (variable != nullptr && variable->slot.form == Form::Value)
      unknown.insert(cx.semantic().symbol_of(name));
    return variable != nullptr;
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
      bitwise += count_bitwise(formula);
      return formula && std::ranges::all_of(call.arguments(), [&](Node given) { return takes(given); });
    }
    const auto binary = node.try_as<ast::BinaryExpression>();
    if (!binary || binary.op() > Operator::BitXor) return false;
    bitwise += is_bitwise(binary.op()) ? 1 : 0;
    return takes(binary.left()) && takes(binary.right());
  }
};

}  // namespace

int count_bitwise(Node code) {
  if (!code) return 0;
  const auto binary = code.try_as<ast::BinaryExpression>();
  int count = binary && is_bitwise(binary.op()) ? 1 : 0;
  code.for_each_child([&](Node child) { count += count_bitwise(child); });
  return count;
}

void copy_as_whole(Context& cx, SymbolId symbol, WholeCopies& copies) {
  const Variable& original = cx.variables.at({cx.module, symbol});
  const std::string value = boxed(read(original.slot));
  const Operand whole =
      evaluate(cx, c_call("silt_truncate", {c_call("silt_as_number", {value})}), Form::Whole);
  copies.are_whole +=
      (copies.are_whole.empty() ? "" : " && ") + c_call("silt_is_that_whole", {value, whole.text});
  copies.variables[symbol] = {
      .slot = {whole.text, Form::Whole, false}, .scope = original.scope, .changes = original.changes};
}

void swap_variables(Context& cx, WholeCopies& copies) {
  for (auto& [symbol, variable] : copies.variables) std::swap(variable, cx.variables.at({cx.module, symbol}));
}

std::optional<Operand> twiddle_bits(Context& cx, Node node) {
  Frame& frame = *cx.frame;
  if (frame.is_cold || frame.may_pause || frame.is_twiddling) return std::nullopt;
  Survey survey = {cx};
  if (!survey.takes(node) || survey.bitwise < Survey::kFewestWorthIt || survey.unknown.empty())
    return std::nullopt;

  const Override twiddling(frame.is_twiddling, true);
  WholeCopies copies;
  for (const SymbolId symbol : survey.unknown) copy_as_whole(cx, symbol, copies);
  Slot result;
  const auto for_any = [&] {
    const Operand value = expression(cx, node);
    result = new_slot(cx, "bits", value.form);
    write(cx, result, value);
  };
  const auto for_wholes = [&] {
    swap_variables(cx, copies);
    write(cx, result, expression(cx, node));
    swap_variables(cx, copies);
  };
  when(cx, c_call("SILT_UNLIKELY", {"!(" + copies.are_whole + ")"}), for_any, for_wholes);
  return read(result);
}

}  // namespace silt::native::general
