// Unary, binary and assignment operators.

#include "native/literals.h"
#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

Kinds kinds_named(std::u16string_view type) {
  if (type == u"undefined") return kUndefined;
  if (type == u"boolean") return kBoolean;
  if (type == u"number") return kNumber;
  if (type == u"string") return kString;
  if (type == u"function") return kFunction;
  return type == u"object" ? kNull | (kReference & ~kFunction) : 0;
}

bool is_sum(Node node) {
  return node.is<ast::BinaryExpression>() && node.as<ast::Binary>().op() == Operator::Plus;
}

Node first_term(Node node) {
  while (is_sum(node)) node = node.as<ast::Binary>().left();
  return node;
}

bool has_only_plain_items(NodeList items) {
  return std::ranges::none_of(items, [](Node item) { return item.is<ast::Spread, ast::Hole>(); });
}

// The operand of `typeof`, with which programs ask what host they run on.
Var probe(Context& cx, Node operand) {
  const Node name = unwrap(operand);
  if (!name.is<ast::Identifier>() || !is_ambient(*cx.module, name)) return expression(cx, operand);
  const std::string_view text = name.source();
  const bool is_plain_module = cx.module->is_javascript && !cx.module->is_commonjs;
  if (is_plain_module && (text == "require" || text == "module")) return constant(cx, kUndefined);
  if (text == "require") return load_binding(cx, cx.modules.find_global("__requireValue"), name);
  for (const std::string_view object :
       {"process", "module", "performance", "console", "Math", "JSON", "Intl"})
    if (text == object) return value(cx, {.op = Op::NewObject});
  if (const Var given = commonjs_name(cx, text)) return given;
  const bool is_known =
      text == "NaN" || text == "Infinity" || text == "arguments" || cx.modules.resolve(*cx.module, name);
  return is_known ? expression(cx, operand) : constant(cx, kUndefined);
}

Var deletion(Context& cx, ast::UnaryExpression node) {
  const auto access = unwrap(node.argument()).try_as<ast::MemberExpression>();
  if (!access) return unsupported(cx, node, "`delete` of anything but a property is", "leave it out");
  const Override end(cx.frame->chain_end, label(cx));
  const Override skipped(cx.frame->chain_result, variable(cx));
  const Var result = constant(cx, kTrue);
  block(cx, cx.frame->chain_end, [&] {
    const Reference target = reference(cx, access);
    move(cx, result,
         value(cx, {.op = Op::Delete,
                    .args = {target.object, target.key != 0 ? target.key : string(cx, target.name)}}));
  });
  return result;
}

// Comparisons of `typeof x`, and with null or undefined, which flow analysis can often decide. None for
// others.
Var type_test(Context& cx, ast::BinaryExpression node) {
  const Operator op = node.op();
  if (op < Operator::Equal || op > Operator::StrictNotEqual) return 0;
  Node left = unwrap(node.left());
  Node right = unwrap(node.right());
  if (left.is<ast::StringLiteral, ast::NullLiteral>()) std::swap(left, right);
  const bool negated = op == Operator::NotEqual || op == Operator::StrictNotEqual;
  const auto check = [&](Node subject, Kinds kinds) {
    return test(cx, subject == left ? expression(cx, subject) : probe(cx, subject),
                negated ? kAnything & ~kinds : kinds);
  };
  const auto prefix = left.try_as<ast::UnaryExpression>();
  if (prefix && prefix.op() == Operator::Typeof && right.is<ast::StringLiteral>()) {
    const std::u16string type = string_value(right.source());
    if (!cx.names_symbols || (type != u"object" && type != u"symbol"))
      return check(prefix.argument(), kinds_named(type));
    // A symbol is an object of the library.
    const Var operand = probe(cx, prefix.argument());
    return choose(
        cx, is_instance(cx, operand, "Symbol"),
        [&] { return constant(cx, (type == u"symbol") != negated ? kTrue : kFalse); },
        [&] { return test(cx, operand, negated ? kAnything & ~kinds_named(type) : kinds_named(type)); });
  }
  const bool is_undefined =
      right.is<ast::Identifier>() && right.source() == "undefined" && !cx.module->semantic.symbol_of(right);
  if (!is_undefined && !right.is<ast::NullLiteral>()) return 0;
  if (op == Operator::Equal || op == Operator::NotEqual) return check(left, kNullish);
  return check(left, is_undefined ? kUndefined : kNull);
}

// `==` converts an object that it compares with a boolean, number or string.
Var loose_operand(Context& cx, Var operand, Var other) {
  return choose(
      cx, test(cx, other, kBoolean | kNumber | kString),
      [&] { return primitive(cx, operand, "__toPrimitive"); }, [&] { return operand; });
}

Var arithmetic(Context& cx, Operator op, Var left, Var right, bool accumulates, Var into = 0) {
  if (op < Operator::Equal || op > Operator::StrictNotEqual) {
    const std::string_view conversion = op == Operator::Plus ? "__toPrimitive" : "__toNumeric";
    const Var converted = primitive(cx, left, conversion);
    right = primitive(cx, right, conversion);
    left = converted;
  } else if (op == Operator::Equal || op == Operator::NotEqual) {
    const Var converted = loose_operand(cx, left, right);
    right = loose_operand(cx, right, left);
    left = converted;
  }
  return value(cx, {.op = Op::Binary,
                    .dst = into,
                    .args = {left, right},
                    .variant = accumulates && op == Operator::Plus ? Variant::Accumulating : Variant::Plain,
                    .oper = op});
}

// A sum whose result replaces its first term, so that a string can grow in place.
Var accumulation(Context& cx, Node sum, Var into) {
  if (!is_sum(sum)) return expression(cx, sum);
  const Var left = accumulation(cx, sum.as<ast::Binary>().left(), 0);
  return arithmetic(cx, Operator::Plus, left, expression(cx, sum.as<ast::Binary>().right()), true, into);
}

}  // namespace

Var unary(Context& cx, ast::UnaryExpression node) {
  const Node argument = unwrap(node.argument());
  switch (node.op()) {
    case Operator::Not:
      return value(cx, {.op = Op::Truthy, .args = {condition(cx, argument)}, .variant = Variant::Negated});
    case Operator::Plus:
      return value(cx,
                   {.op = Op::ToNumber, .args = {primitive(cx, expression(cx, argument), "__toNumeric")}});
    case Operator::Minus:
      if (argument.is<ast::NumericLiteral>()) return number(cx, -number_value(argument.source()));
      return value(cx, {.op = Op::Negate, .args = {primitive(cx, expression(cx, argument), "__toNumeric")}});
    case Operator::BitNot: {
      const Var operand = primitive(cx, expression(cx, argument), "__toNumeric");
      return binary(cx, Operator::BitXor, operand, number(cx, -1));
    }
    case Operator::Typeof: {
      const Var operand = probe(cx, argument);
      const auto by_kind = [&] { return value(cx, {.op = Op::TypeOf, .args = {operand}}); };
      if (!cx.names_symbols) return by_kind();
      return choose(
          cx, is_instance(cx, operand, "Symbol"),
          [&] { return string(cx, cx.program.names.intern("symbol")); }, by_kind);
    }
    case Operator::Void: expression(cx, argument); return constant(cx, kUndefined);
    default: return deletion(cx, node);
  }
}

Var update(Context& cx, ast::UpdateExpression node) {
  const Reference target = reference(cx, node.argument());
  const Var before =
      value(cx, {.op = Op::ToNumber, .args = {primitive(cx, load(cx, target), "__toNumeric")}});
  const Var after =
      binary(cx, node.op() == Operator::Increment ? Operator::Plus : Operator::Minus, before, number(cx, 1));
  store(cx, target, after);
  return node.postfix() ? before : after;
}

Var binary_expression(Context& cx, ast::BinaryExpression node) {
  if (const Var tested = type_test(cx, node)) return tested;
  if (cx.frame->accumulates && is_sum(node) && first_term(node).is<ast::Identifier>()) {
    const auto first = cx.frame->node.as<ast::Function>().params().front().try_as<ast::Identifier>();
    const auto caller = cx.module->semantic.parent(cx.frame->node).as<ast::Call>().callee().source();
    if (first && first.name() == first_term(node).source() && caller.ends_with(".reduce"))
      return accumulation(cx, node, 0);
  }
  if (const Var is_entry = entry_test(cx, node)) return is_entry;
  if (node.op() == Operator::In) return has_property(cx, node);
  const Var left = expression(cx, node.left());
  const Var right = expression(cx, node.right());
  if (node.op() != Operator::Instanceof) return arithmetic(cx, node.op(), left, right, false);
  const Class* known = static_class(cx, node.right());
  if (cx.module->is_prelude || (known != nullptr && !known->is_repeated))
    return value(cx, {.op = Op::InstanceOf, .args = {left, right}});
  return call_library(cx, "__isInstance", {left, right});
}

Var short_circuit(Context& cx, Operator op, Var left, const std::function<Var()>& right) {
  if (op == Operator::Coalesce)
    return choose(cx, test(cx, left, kNullish), right, [&] { return narrow(cx, left, ~kNullish); });
  const Var truth = value(cx, {.op = Op::Truthy, .args = {left}});
  if (op == Operator::And)
    return choose(cx, truth, right, [&] { return narrow(cx, left, kPrimitive & ~kTrue); });
  return choose(
      cx, truth, [&] { return narrow(cx, left, ~(kNullish | kFalse)); }, right);
}

Var assignment(Context& cx, ast::AssignmentExpression node) {
  if (append_in_place(cx, node)) return 0;
  const Node left = unwrap(node.left());
  const Node right = unwrap(node.right());
  const bool is_statement = cx.module->semantic.parent(node).is<ast::ExpressionStatement>();
  if (left.is<ast::ArrayPattern>() && right.is<ast::ArrayExpression>() && is_statement) {
    // A swap needs no array.
    const NodeList targets = left.as<ast::Array>().elements();
    const NodeList sources = right.as<ast::Array>().elements();
    if (targets.size() == sources.size() && has_only_plain_items(targets) && has_only_plain_items(sources)) {
      std::vector<Var> values;
      for (const Node source : sources) values.push_back(expression(cx, source));
      for (uint32_t index = 0; index < targets.size(); ++index)
        bind(cx, targets[index], values[index], false);
      return 0;
    }
  }
  if (left.is<ast::ArrayPattern, ast::ObjectPattern>()) {
    const Var whole = expression(cx, right);
    bind(cx, left, whole, false);
    return whole;
  }
  const Reference target = reference(cx, left);
  const auto assign = [&](Var result) {
    store(cx, target, result);
    return result;
  };
  const auto evaluate = [&] {
    return assign(expression(cx, right, left.is<ast::Identifier>() ? left.source() : ""));
  };
  const bool plain = node.op() == Operator::Assign;
  if (plain && !(is_sum(right) && first_term(right).source() == left.source())) return evaluate();
  if (node.op() >= Operator::AndAssign)
    return short_circuit(cx, without_assignment(node.op()), load(cx, target), evaluate);
  // Computing straight into a variable lets the emitter see that nothing else holds the old string.
  const bool is_mutable =
      local_of(cx, left) != 0 &&
      !cx.module->semantic[cx.module->semantic.symbol_of(left)].kinds.has(DeclarationKind::Const);
  const Var into = is_statement && is_mutable ? local_of(cx, left) : 0;
  const Var before = plain ? 0 : load(cx, target);
  const Var result =
      plain ? accumulation(cx, right, into)
            : arithmetic(cx, without_assignment(node.op()), before, expression(cx, right), true, into);
  return into != 0 ? into : assign(result);
}

}  // namespace silt::native::lowering
