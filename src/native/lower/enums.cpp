// Enums: members are constants, and the enum itself is an object that maps both ways.

#include <cmath>

#include "native/literals.h"
#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

std::optional<double> fold(Operator op, double left, double right) {
  const auto bits = static_cast<uint32_t>(to_int32(left));
  const int shift = to_int32(right) & 31;
  switch (op) {
    case Operator::Plus: return left + right;
    case Operator::Minus: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide: return left / right;
    case Operator::Remainder: return std::fmod(left, right);
    case Operator::Exponent: return std::pow(left, right);
    case Operator::ShiftLeft: return static_cast<int32_t>(bits << shift);
    case Operator::ShiftRight: return to_int32(left) >> shift;
    case Operator::ShiftRightUnsigned: return bits >> shift;
    case Operator::BitAnd: return to_int32(left) & to_int32(right);
    case Operator::BitOr: return to_int32(left) | to_int32(right);
    case Operator::BitXor: return to_int32(left) ^ to_int32(right);
    default: return std::nullopt;
  }
}

const EnumMembers& enum_members(Context& cx, const Module& module, ast::TSEnumDeclaration node) {
  const auto [entry, added] = cx.known.enums.try_emplace({&module, node.id()});
  EnumMembers& members = entry->second;
  if (!added) return members;
  const Override current(cx.module, &module);
  double next = 0;
  for (const Node item : node.body().as<ast::TSEnumBody>().members()) {
    const auto written = item.as<ast::TSEnumMember>();
    const auto constant = written.initializer() ? enum_constant(cx, written.initializer(), members) : next;
    if (!constant)
      cx.problems.push_back({{cx.module, item.span()},
                             "a computed enum member is not supported",
                             "give it a literal value, or use a `const`"});
    members.emplace_back(property_name(cx, written.key(), written.computed()), constant.value_or(next));
    if (const double* amount = std::get_if<double>(&members.back().second)) next = *amount + 1;
  }
  return members;
}

}  // namespace

std::optional<EnumValue> enum_constant(Context& cx, Node node, const EnumMembers& earlier) {
  const auto numeric = [&](Node operand) -> std::optional<double> {
    const std::optional<EnumValue> result = enum_constant(cx, operand, earlier);
    return result && result->index() == 0 ? std::optional(std::get<double>(*result)) : std::nullopt;
  };
  const auto find = [](const EnumMembers& members, Name name) -> std::optional<EnumValue> {
    for (const auto& [key, constant] : members)
      if (key == name) return constant;
    return std::nullopt;
  };
  if (node.is<ast::NumericLiteral>()) return number_value(node.source());
  if (node.is<ast::StringLiteral>()) return string_value(node.source());
  if (node.is<ast::Identifier>()) return find(earlier, property_name(cx, node, false));
  if (const auto access = node.try_as<ast::MemberExpression>()) {
    const Binding binding = static_binding(cx, access.object());
    const auto owner = declaration_of(cx, binding).try_as<ast::TSEnumDeclaration>();
    if (owner)
      return find(enum_members(cx, *binding.module, owner),
                  property_name(cx, access.property(), access.computed()));
  } else if (const auto prefix = node.try_as<ast::UnaryExpression>()) {
    const std::optional<double> operand = numeric(prefix.argument());
    if (operand && prefix.op() == Operator::Minus) return -*operand;
    if (operand && prefix.op() == Operator::BitNot) return static_cast<double>(~to_int32(*operand));
  } else if (const auto infix = node.try_as<ast::BinaryExpression>()) {
    const std::optional<double> left = numeric(infix.left());
    const std::optional<double> right = numeric(infix.right());
    if (const auto result = left && right ? fold(infix.op(), *left, *right) : std::nullopt) return *result;
  }
  return std::nullopt;
}

Var enum_value(Context& cx, const EnumValue& constant) {
  if (const double* amount = std::get_if<double>(&constant)) return number(cx, *amount);
  return string(cx, cx.program.names.intern(std::get<std::u16string>(constant)));
}

void lower_enum(Context& cx, ast::TSEnumDeclaration node) {
  if (cx.module->semantic.declarations(cx.module->semantic.symbol_of(node.name())).size() > 1)
    unsupported(cx, node.name(), "an enum in several declarations is", "list all members in one");
  Instr instr = {.op = Op::NewObject};
  for (const auto& [name, constant] : enum_members(cx, *cx.module, node)) {
    instr.keys.push_back(name);
    instr.args.push_back(enum_value(cx, constant));
    if (const double* amount = std::get_if<double>(&constant)) {
      instr.keys.push_back(cx.program.names.intern(number_text(*amount)));
      instr.args.push_back(string(cx, name));
    }
  }
  store_variable(cx, node.name(), value(cx, std::move(instr)), true);
}

}  // namespace silt::native::lowering
