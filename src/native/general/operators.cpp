// Unary, binary and assignment operators, each in the narrowest form that its operands plainly allow.

#include <algorithm>
#include <span>

#include "native/general/context.h"
#include "native/general/host.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

Operand boolean(std::string text) { return {std::move(text), Form::Boolean}; }

// The runtime's name for an arithmetic operator.
std::string operation_name(Operator op) {
  static constexpr const char* kNames[] = {"SILT_ADD",        "SILT_SUBTRACT",    "SILT_MULTIPLY",
                                           "SILT_DIVIDE",     "SILT_REMAINDER",   "SILT_POWER",
                                           "SILT_SHIFT_LEFT", "SILT_SHIFT_RIGHT", "SILT_SHIFT_UNSIGNED",
                                           "SILT_AND",        "SILT_OR",          "SILT_XOR"};
  return kNames[static_cast<size_t>(op)];
}

Operand bitwise(Context& cx, Operator op, const Operand& left, const Operand& right) {
  const std::string a = as_int32(cx, left);
  const std::string b = as_int32(cx, right);
  const std::string count = c_infix(b, "&", "31");
  switch (op) {
    case Operator::ShiftLeft:
      return evaluate(cx, "(int32_t)" + c_infix("(uint32_t)" + a, "<<", count), Form::Integer);
    case Operator::ShiftRight: return evaluate(cx, c_infix(a, ">>", count), Form::Integer);
    case Operator::ShiftRightUnsigned:
      return evaluate(cx, c_infix("(uint32_t)" + a, ">>", count), Form::Whole);
    default: return evaluate(cx, c_infix(a, spelling(op), b), Form::Integer);
  }
}

Operand arithmetic(Context& cx, Operator op, const Operand& left, const Operand& right) {
  if (op == Operator::Minus && !left.either.empty() && is_whole(right))
    return evaluate_either(cx, c_call("silt_either_minus", {left.either, right.text}));
  if (op == Operator::Plus && !(is_numeric(left) && is_numeric(right))) {
    const bool joins = left.form == Form::String || right.form == Form::String;
    return evaluate(cx, c_call(joins ? "silt_plus_slowly" : "silt_plus", {boxed(left), boxed(right)}),
                    joins ? Form::String : Form::Value);
  }
  if ((op == Operator::Plus || op == Operator::Minus) && is_whole(left) && is_whole(right))
    return evaluate(cx, c_infix("(int64_t)" + left.text, spelling(op), right.text), Form::Whole);
  if (cx.facts.has_bigints && !is_numeric(left) && !is_numeric(right) && op != Operator::ShiftRightUnsigned)
    return evaluate(cx, c_call("silt_arithmetic", {operation_name(op), boxed(left), boxed(right)}));
  if (is_bitwise(op)) return bitwise(cx, op, left, right);
  const std::string a = as_double(cx, left);
  const std::string b = as_double(cx, right);
  if (op == Operator::Remainder || op == Operator::Exponent)
    return evaluate(cx, c_call(op == Operator::Remainder ? "silt_mod" : "silt_pow", {a, b}), Form::Number);
  return evaluate(cx, c_infix(a, spelling(op), b), Form::Number);
}

bool is_sum(Node node) {
  return node.is<ast::BinaryExpression>() && node.as<ast::Binary>().op() == Operator::Plus;
}

std::vector<Node> terms_of(Node sum) {
  std::vector<Node> terms;
  for (; is_sum(sum); sum = unwrap(sum.as<ast::Binary>().left()))
    terms.push_back(sum.as<ast::Binary>().right());
  terms.push_back(sum);
  std::ranges::reverse(terms);
  return terms;
}

// The sum in `(a + b + c) | 0`, which is an integer for as long as its terms are whole.
std::optional<Operand> truncated_sum(Context& cx, ast::BinaryExpression node) {
  constexpr size_t kFewestTerms = 3;
  constexpr size_t kMostTerms = 16;
  if (!is_bitwise(node.op()) || !node.right().is<ast::NumericLiteral>() || cx.frame->may_pause ||
      cx.frame->is_cold)
    return std::nullopt;
  const std::vector<Node> terms = terms_of(unwrap(node.left()));
  if (terms.size() < kFewestTerms || terms.size() > kMostTerms) return std::nullopt;
  Operand total;
  for (const Node term : terms) {
    const Operand value = expression(cx, term);
    const std::string part =
        as_either(value).empty() ? c_call("silt_either", {boxed(value)}) : as_either(value);
    total =
        evaluate_either(cx, term == terms.front() ? part : c_call("silt_either_plus", {total.either, part}));
  }
  return total;
}

// `a + b + c`. Once it is a string, all further terms are joined to it at once.
Operand sum(Context& cx, Node node) {
  constexpr size_t kMostParts = 16;
  const std::vector<Node> terms = terms_of(node);
  std::vector<Operand> parts = {expression(cx, terms.front())};
  for (const Node term : std::span(terms).subspan(1)) {
    const Operand value = expression(cx, term);
    if (parts.size() == kMostParts) parts = {concatenate(cx, parts)};
    const bool is_text = parts.size() > 1 || parts.front().form == Form::String || value.form == Form::String;
    if (!is_text || terms.size() == 2) {
      parts = {arithmetic(cx, Operator::Plus, parts.front(), value)};
      continue;
    }
    if (parts.size() == 1) parts = {part_of(cx, parts.front(), "SILT_NO_HINT")};
    parts.push_back(part_of(cx, value, "SILT_NO_HINT"));
  }
  return parts.size() == 1 ? parts.front() : concatenate(cx, parts);
}

Operand compare(Context& cx, Operator op, const Operand& left, const Operand& right) {
  const std::string sign(spelling(op));
  if (is_numeric(left) && is_numeric(right)) return boolean(c_infix(left.text, sign, right.text));
  if (!as_either(left).empty() && !as_either(right).empty())
    return evaluate(cx, c_call("SILT_EITHER_ORDERED", {as_either(left), sign, as_either(right)}),
                    Form::Boolean);
  return evaluate(cx, c_call("SILT_ORDERED", {boxed(left), sign, boxed(right)}), Form::Boolean);
}

// With `typeof`, programs ask what their host has.
Operand probe(Context& cx, Node operand) {
  const auto name = unwrap(operand).try_as<ast::Identifier>();
  if (!name || !is_ambient(*cx.module, name)) return expression(cx, operand);
  static const std::set<std::string_view> kSpecial = {"undefined", "NaN", "Infinity", "arguments"};
  if (kSpecial.contains(name.source()) || cx.modules.resolve(*cx.module, name))
    return expression(cx, operand);
  if (std::optional<Operand> given = load_module_name(cx, name)) return *given;
  return call_library(cx, "__probeGlobal", {text(cx, identifier_name(name))});
}

// `typeof x === "string"`, with the operands in this order.
std::optional<std::string> test_type(Context& cx, Node left, Node right) {
  static const std::map<std::string_view, std::string_view> kTests = {
      {"undefined", "silt_is_undefined"}, {"boolean", "silt_is_boolean"},      {"number", "silt_is_number"},
      {"string", "silt_is_string"},       {"function", "silt_is_function"},    {"symbol", "silt_is_symbol"},
      {"bigint", "silt_is_bigint"},       {"object", "silt_is_of_type_object"}};
  const auto prefix = left.try_as<ast::UnaryExpression>();
  if (!prefix || prefix.op() != Operator::Typeof || !right.is<ast::StringLiteral>()) return std::nullopt;
  const auto found = kTests.find(written_name(right));
  if (found == kTests.end()) return std::nullopt;
  return c_call(found->second, {boxed(probe(cx, prefix.argument()))});
}

bool is_lacking_global(const Context& cx, Node node) {
  return node.is<ast::Identifier>() && is_node_global(identifier_name(node)) &&
         is_ambient(*cx.module, node) && !cx.facts.replaceable.contains(node.source());
}

bool is_nullish(const Operand& value) { return value.text == "SILT_NULL" || value.text == "SILT_UNDEFINED"; }

std::string equality(Context& cx, ast::BinaryExpression node, bool is_strict) {
  Node first = unwrap(node.left());
  Node second = unwrap(node.right());
  if (first.is<ast::Literal>()) std::swap(first, second);
  if (std::optional<std::string> tested = test_type(cx, first, second)) return *tested;
  const Operand left = expression(cx, first);
  const Operand right = expression(cx, second);
  if (is_strict || (is_numeric(left) && is_numeric(right))) return identical(left, right);
  if (is_nullish(left) || is_nullish(right))
    return c_call("silt_is_nullish", {boxed(is_nullish(left) ? right : left)});
  return evaluate(cx, c_call("silt_similar", {boxed(left), boxed(right)}), Form::Boolean).text;
}

Operand has_property(Context& cx, ast::BinaryExpression node) {
  const bool is_name = node.left().is<ast::PrivateIdentifier, ast::StringLiteral>();
  const Operand key = is_name ? key_of(cx, node.left(), false).value : expression(cx, node.left());
  const Operand object = expression(cx, node.right());
  if (node.left().is<ast::StringLiteral>() && is_hidden_name(cx, written_name(node.left())))
    return evaluate(cx, c_call("silt_has_secret", {boxed(object), key.text, cx.out.new_cache()}),
                    Form::Boolean);
  note_site(cx, node);
  if (is_name && key.length > 1)
    return evaluate(cx, c_call("silt_has_name", {boxed(object), key.text, cx.out.new_cache()}),
                    Form::Boolean);
  return evaluate(cx, c_call("silt_is_in", {boxed(key), boxed(object)}), Form::Boolean);
}

Operand deletion(Context& cx, Node operand) {
  const auto access = operand.try_as<ast::MemberExpression>();
  if (!access) {
    if (!operand.is<ast::Identifier>()) expression(cx, operand);
    return boolean(operand.is<ast::Identifier>() ? "false" : "true");
  }
  return with_chain(cx, access, boolean("true"), [&] {
    const Reference target = reference(cx, access);
    return evaluate(cx,
                    c_call("silt_delete", {boxed(*target.object), boxed(target.key.value),
                                           cx.frame->is_strict ? "true" : "false"}),
                    Form::Boolean);
  });
}

// For a target that is read and then assigned, whose key must be converted only once.
Reference reused_reference(Context& cx, Node node) {
  Reference target = reference(cx, node);
  if (target.object && !target.key.name && target.key.value.form == Form::Value)
    target.key.value = evaluate(cx, c_call("silt_to_primitive", {target.key.value.text, "SILT_STRING_HINT"}));
  return target;
}

}  // namespace

std::string identical(const Operand& left, const Operand& right) {
  if (is_numeric(left) && is_numeric(right)) return c_infix(left.text, "==", right.text);
  if (!as_either(left).empty() && !as_either(right).empty())
    return c_call("silt_either_identical", {as_either(left), as_either(right)});
  if (is_numeric(left) || (left.length && !right.length && !is_numeric(right))) return identical(right, left);
  if (is_numeric(right)) return c_call("silt_is_that_number", {boxed(left), right.text});
  // There is one string of each value up to length one.
  if (right.length.value_or(SIZE_MAX) <= 1 || is_nullish(left) || is_nullish(right) ||
      left.form == Form::Boolean || right.form == Form::Boolean)
    return c_infix(boxed(left), "==", boxed(right));
  if (right.length)
    return c_call("silt_is_that_text", {left.text, right.text, std::to_string(*right.length)});
  return c_call("silt_identical", {left.text, right.text});
}

Operand part_of(Context& cx, const Operand& value, std::string_view hint) {
  return value.form != Form::Value ? value
                                   : evaluate(cx, c_call("silt_part_of", {value.text, std::string(hint)}));
}

Operand concatenate(Context& cx, const std::vector<Operand>& parts) {
  if (parts.size() == 1) return evaluate(cx, c_call("silt_string_of", {boxed(parts.front())}), Form::String);
  return evaluate(cx, c_call("silt_concat", {"&silt_global", pass(cx, parts)}), Form::String);
}

Operand unary(Context& cx, ast::UnaryExpression node) {
  const Node argument = unwrap(node.argument());
  switch (node.op()) {
    case Operator::Not: return boolean("(!" + condition(cx, argument) + ")");
    case Operator::Plus: return {as_double(cx, expression(cx, argument)), Form::Number};
    case Operator::Typeof:
      return evaluate(cx, c_call("silt_type_of", {boxed(probe(cx, argument))}), Form::String);
    case Operator::Delete: return deletion(cx, argument);
    default: break;
  }
  const Operand value = expression(cx, argument);
  if (node.op() == Operator::Void) return {};
  const bool flips_bits = node.op() == Operator::BitNot;
  if (!flips_bits && argument.is<ast::NumericLiteral>() && value.form == Form::Integer && value.text != "0")
    return {"(-" + value.text + ")", Form::Integer};
  if (cx.facts.has_bigints && !is_numeric(value))
    return evaluate(cx, c_call("silt_invert", {boxed(value), flips_bits ? "true" : "false"}));
  return flips_bits ? Operand{"(~" + as_int32(cx, value) + ")", Form::Integer}
                    : Operand{"(-" + as_double(cx, value) + ")", Form::Number};
}

Operand update(Context& cx, ast::UpdateExpression node) {
  const Reference target = reused_reference(cx, node.argument());
  const std::string step = node.op() == Operator::Increment ? "1" : "-1";
  Operand before = load(cx, target);
  Operand after;
  if (cx.facts.has_bigints && !is_numeric(before)) {
    before = evaluate(cx, c_call("silt_numeric_of", {boxed(before)}));
    after = evaluate(cx, c_call("silt_step_numeric", {before.text, step}));
  } else if (is_whole(before)) {
    after = {c_infix("(int64_t)" + before.text, "+", step), Form::Whole};
  } else {
    before = {as_double(cx, before), Form::Number};
    after = {c_infix(before.text, "+", step), Form::Number};
  }
  store(cx, target, after);
  return node.postfix() ? before : after;
}

Operand binary(Context& cx, ast::BinaryExpression node) {
  const Operator op = node.op();
  if (op == Operator::In) return has_property(cx, node);
  if (op == Operator::Plus) return sum(cx, node);
  if (op >= Operator::Equal && op <= Operator::StrictNotEqual) {
    const std::string equal =
        equality(cx, node, op == Operator::StrictEqual || op == Operator::StrictNotEqual);
    return boolean(op == Operator::Equal || op == Operator::StrictEqual ? equal : "(!" + equal + ")");
  }
  if (const std::optional<Operand> total = truncated_sum(cx, node))
    return bitwise(cx, op, *total, expression(cx, node.right()));
  const Operand left = expression(cx, node.left());
  // Nothing is an instance of a class that the library lacks.
  if (op == Operator::Instanceof && is_lacking_global(cx, node.right())) return boolean("false");
  const Operand right = expression(cx, node.right());
  if (op <= Operator::BitXor) return arithmetic(cx, op, left, right);
  if (op != Operator::Instanceof) return compare(cx, op, left, right);
  const bool has_rules = cx.facts.has_instance_rules && !cx.in_library();
  return evaluate(cx, c_call("silt_is_instance", {boxed(left), boxed(right), has_rules ? "true" : "false"}),
                  Form::Boolean);
}

Operand short_circuit(Context& cx, Operator op, const Operand& left, const std::function<Operand()>& right) {
  const std::string goes_on = op == Operator::Coalesce ? c_call("silt_is_nullish", {boxed(left)})
                              : op == Operator::And    ? truth(left)
                                                       : "!" + truth(left);
  return choose(cx, goes_on, right, [&] { return left; });
}

Operand assignment(Context& cx, ast::AssignmentExpression node) {
  const Node left = unwrap(node.left());
  if (left.is<ast::ArrayPattern, ast::ObjectPattern>()) {
    Operand whole = expression(cx, node.right());
    bind(
        cx, left, [&] { return whole; }, false);
    return whole;
  }
  const Reference target = node.op() == Operator::Assign ? reference(cx, left) : reused_reference(cx, left);
  const auto assign = [&](const Operand& value) {
    store(cx, target, value);
    return value;
  };
  const auto assign_right = [&] {
    return assign(expression(
        cx, node.right(), left.is<ast::Identifier>() && !left.parenthesized() ? identifier_name(left) : ""));
  };
  if (node.op() == Operator::Assign) return assign_right();
  const Operand before = load(cx, target);
  const Operator op = without_assignment(node.op());
  if (op >= Operator::And) return short_circuit(cx, op, before, assign_right);
  return assign(arithmetic(cx, op, before, expression(cx, node.right())));
}

}  // namespace silt::native::general
