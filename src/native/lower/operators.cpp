// Unary, binary and assignment operators.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {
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

}  // namespace

Var Lowerer::unary(ast::UnaryExpression node) {
  const Node argument = unwrap(node.argument());
  switch (node.op()) {
    case Operator::Not:
      return value({.op = Op::Truthy, .args = {condition(argument)}, .variant = Variant::Negated});
    case Operator::Plus:
      return value({.op = Op::ToNumber, .args = {primitive(expression(argument), "__toNumeric")}});
    case Operator::Minus:
      if (argument.is<ast::NumericLiteral>()) return number(-number_value(argument.source()));
      return value({.op = Op::Negate, .args = {primitive(expression(argument), "__toNumeric")}});
    case Operator::BitNot: {
      const Var operand = primitive(expression(argument), "__toNumeric");
      return binary(Operator::BitXor, operand, number(-1));
    }
    case Operator::Typeof: {
      const Var operand = probe(argument);
      const auto by_kind = [&] { return value({.op = Op::TypeOf, .args = {operand}}); };
      if (!names_symbols_) return by_kind();
      return choose(
          is_instance(operand, "Symbol"), [&] { return string(program_.names.intern("symbol")); }, by_kind);
    }
    case Operator::Void: expression(argument); return constant(kUndefined);
    default: return deletion(node);
  }
}

// The operand of `typeof`, with which programs ask what host they run on.
Var Lowerer::probe(Node operand) {
  const Node name = unwrap(operand);
  if (!name.is<ast::Identifier>() || !is_ambient(*module_, name)) return expression(operand);
  const std::string_view text = name.source();
  const bool is_plain_module = module_->is_javascript && !module_->is_commonjs;
  if (is_plain_module && (text == "require" || text == "module")) return constant(kUndefined);
  if (text == "require") return load_binding(modules_.find_global("__requireValue"), name);
  for (const std::string_view object :
       {"process", "module", "performance", "console", "Math", "JSON", "Intl"})
    if (text == object) return value({.op = Op::NewObject});
  if (const Var given = commonjs_name(text)) return given;
  const bool is_known =
      text == "NaN" || text == "Infinity" || text == "arguments" || modules_.resolve(*module_, name);
  return is_known ? expression(operand) : constant(kUndefined);
}

Var Lowerer::deletion(ast::UnaryExpression node) {
  const auto access = unwrap(node.argument()).try_as<ast::MemberExpression>();
  if (!access) return unsupported(node, "`delete` of anything but a property is", "leave it out");
  const Override end(frame_->chain_end, label());
  const Override skipped(frame_->chain_result, variable());
  const Var result = constant(kTrue);
  block(frame_->chain_end, [&] {
    const Reference target = reference(access);
    move(result, value({.op = Op::Delete,
                        .args = {target.object, target.key != 0 ? target.key : string(target.name)}}));
  });
  return result;
}

Var Lowerer::update(ast::UpdateExpression node) {
  const Reference target = reference(node.argument());
  const Var before = value({.op = Op::ToNumber, .args = {primitive(load(target), "__toNumeric")}});
  const Var after =
      binary(node.op() == Operator::Increment ? Operator::Plus : Operator::Minus, before, number(1));
  store(target, after);
  return node.postfix() ? before : after;
}

// Comparisons of `typeof x`, and with null or undefined, which flow analysis can often decide. None for
// others.
Var Lowerer::type_test(ast::BinaryExpression node) {
  const Operator op = node.op();
  if (op < Operator::Equal || op > Operator::StrictNotEqual) return 0;
  Node left = unwrap(node.left());
  Node right = unwrap(node.right());
  if (left.is<ast::StringLiteral, ast::NullLiteral>()) std::swap(left, right);
  const bool negated = op == Operator::NotEqual || op == Operator::StrictNotEqual;
  const auto check = [&](Node subject, Kinds kinds) {
    return test(subject == left ? expression(subject) : probe(subject), negated ? kAnything & ~kinds : kinds);
  };
  const auto prefix = left.try_as<ast::UnaryExpression>();
  if (prefix && prefix.op() == Operator::Typeof && right.is<ast::StringLiteral>()) {
    const std::u16string type = string_value(right.source());
    if (!names_symbols_ || (type != u"object" && type != u"symbol"))
      return check(prefix.argument(), kinds_named(type));
    // A symbol is an object of the library.
    const Var operand = probe(prefix.argument());
    return choose(
        is_instance(operand, "Symbol"),
        [&] { return constant((type == u"symbol") != negated ? kTrue : kFalse); },
        [&] { return test(operand, negated ? kAnything & ~kinds_named(type) : kinds_named(type)); });
  }
  const bool is_undefined =
      right.is<ast::Identifier>() && right.source() == "undefined" && !module_->semantic.symbol_of(right);
  if (!is_undefined && !right.is<ast::NullLiteral>()) return 0;
  if (op == Operator::Equal || op == Operator::NotEqual) return check(left, kNullish);
  return check(left, is_undefined ? kUndefined : kNull);
}

// `==` converts an object that it compares with a boolean, number or string.
Var Lowerer::loose_operand(Var operand, Var other) {
  return choose(
      test(other, kBoolean | kNumber | kString), [&] { return primitive(operand, "__toPrimitive"); },
      [&] { return operand; });
}

Var Lowerer::arithmetic(Operator op, Var left, Var right, bool accumulates, Var into) {
  if (op < Operator::Equal || op > Operator::StrictNotEqual) {
    const std::string_view conversion = op == Operator::Plus ? "__toPrimitive" : "__toNumeric";
    const Var converted = primitive(left, conversion);
    right = primitive(right, conversion);
    left = converted;
  } else if (op == Operator::Equal || op == Operator::NotEqual) {
    const Var converted = loose_operand(left, right);
    right = loose_operand(right, left);
    left = converted;
  }
  return value({.op = Op::Binary,
                .dst = into,
                .args = {left, right},
                .variant = accumulates && op == Operator::Plus ? Variant::Accumulating : Variant::Plain,
                .oper = op});
}

// A sum whose result replaces its first term, so that a string can grow in place.
Var Lowerer::accumulation(Node sum, Var into) {
  if (!is_sum(sum)) return expression(sum);
  const Var left = accumulation(sum.as<ast::Binary>().left(), 0);
  return arithmetic(Operator::Plus, left, expression(sum.as<ast::Binary>().right()), true, into);
}

Var Lowerer::binary_expression(ast::BinaryExpression node) {
  if (const Var tested = type_test(node)) return tested;
  if (frame_->accumulates && is_sum(node) && first_term(node).is<ast::Identifier>()) {
    const auto first = frame_->node.as<ast::Function>().params().front().try_as<ast::Identifier>();
    const auto caller = module_->semantic.parent(frame_->node).as<ast::Call>().callee().source();
    if (first && first.name() == first_term(node).source() && caller.ends_with(".reduce"))
      return accumulation(node, 0);
  }
  if (const Var is_entry = entry_test(node)) return is_entry;
  if (node.op() == Operator::In) return has_property(node);
  const Var left = expression(node.left());
  const Var right = expression(node.right());
  if (node.op() != Operator::Instanceof) return arithmetic(node.op(), left, right, false);
  const Class* known = static_class(node.right());
  if (module_->is_prelude || (known != nullptr && !known->is_repeated))
    return value({.op = Op::InstanceOf, .args = {left, right}});
  return call_library("__isInstance", {left, right});
}

Var Lowerer::short_circuit(Operator op, Var left, const std::function<Var()>& right) {
  if (op == Operator::Coalesce)
    return choose(test(left, kNullish), right, [&] { return narrow(left, ~kNullish); });
  const Var truth = value({.op = Op::Truthy, .args = {left}});
  if (op == Operator::And) return choose(truth, right, [&] { return narrow(left, kPrimitive & ~kTrue); });
  return choose(
      truth, [&] { return narrow(left, ~(kNullish | kFalse)); }, right);
}

Var Lowerer::assignment(ast::AssignmentExpression node) {
  if (append_in_place(node)) return 0;
  const Node left = unwrap(node.left());
  const Node right = unwrap(node.right());
  const bool is_statement = module_->semantic.parent(node).is<ast::ExpressionStatement>();
  if (left.is<ast::ArrayPattern>() && right.is<ast::ArrayExpression>() && is_statement) {
    // A swap needs no array.
    const NodeList targets = left.as<ast::Array>().elements();
    const NodeList sources = right.as<ast::Array>().elements();
    if (targets.size() == sources.size() && has_only_plain_items(targets) && has_only_plain_items(sources)) {
      std::vector<Var> values;
      for (const Node source : sources) values.push_back(expression(source));
      for (uint32_t index = 0; index < targets.size(); ++index) bind(targets[index], values[index], false);
      return 0;
    }
  }
  if (left.is<ast::ArrayPattern, ast::ObjectPattern>()) {
    const Var whole = expression(right);
    bind(left, whole, false);
    return whole;
  }
  const Reference target = reference(left);
  const auto assign = [&](Var result) {
    store(target, result);
    return result;
  };
  const auto evaluate = [&] {
    return assign(expression(right, left.is<ast::Identifier>() ? left.source() : ""));
  };
  const bool plain = node.op() == Operator::Assign;
  if (plain && !(is_sum(right) && first_term(right).source() == left.source())) return evaluate();
  if (node.op() >= Operator::AndAssign)
    return short_circuit(without_assignment(node.op()), load(target), evaluate);
  // Computing straight into a variable lets the emitter see that nothing else holds the old string.
  const bool is_mutable =
      local_of(left) != 0 &&
      !module_->semantic[module_->semantic.symbol_of(left)].kinds.has(DeclarationKind::Const);
  const Var into = is_statement && is_mutable ? local_of(left) : 0;
  const Var before = plain ? 0 : load(target);
  const Var result = plain ? accumulation(right, into)
                           : arithmetic(without_assignment(node.op()), before, expression(right), true, into);
  return into != 0 ? into : assign(result);
}

}  // namespace silt::native
