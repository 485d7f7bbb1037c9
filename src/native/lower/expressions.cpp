// Literals, and the choice among all kinds of expression.

#include "native/literals.h"
#include "native/lower/constructs.h"
#include "native/lower/guards.h"

namespace silt::native::lowering {
namespace {

bool may_have_effects(Node node) {
  if (node.is<ast::Call, ast::AssignmentExpression, ast::UpdateExpression, ast::AwaitExpression,
              ast::YieldExpression>())
    return true;
  if (node.is<ast::UnaryExpression>() && node.as<ast::Unary>().op() == Operator::Delete) return true;
  bool found = false;
  if (!node.is<ast::Function>())
    node.for_each_child([&](Node child) { found = found || may_have_effects(child); });
  return found;
}

// Properties up to the first computed key make the object's layout; the rest are added one by one.
Var object_literal(Context& cx, ast::ObjectExpression node) {
  Instr instr = {.op = Op::NewObject};
  Var object = 0;
  uint32_t last_effect = 0;
  for (const Node item : node.properties())
    if (may_have_effects(item)) last_effect = item.start();
  for (const Node item : node.properties()) {
    Name name = 0;
    Var key = 0;
    Var content = 0;
    if (const auto spread = item.try_as<ast::SpreadElement>()) {
      content = expression(cx, spread.argument());
      // A source that may be absent would leave the copy without a fixed layout.
      if (const Kinds absent = ruled_out_by_guards(cx.module->semantic, spread.argument()))
        content = narrow(cx, content, ~absent);
      // What follows may change the source before the object is made.
      if (object == 0 && item.start() < last_effect)
        content = value(cx, {.op = Op::NewObject, .args = {content}, .keys = {0}});
    } else {
      const auto property = item.as<ast::Property>();
      const Node written = property.key() ? property.key() : property.value();
      name = property_name(cx, written, property.computed());
      if (name == 0 && object == 0) object = value(cx, instr);
      if (name == 0) key = primitive(cx, expression(cx, written), "__toKey");
      const std::string text = cx.program.names.utf8(name);
      if (text == "__proto__" && !property.computed())
        unsupported(cx, written, "`__proto__` is", "use a class, or Object.create");
      content = expression(cx, property.value(), text);
      if (property.role() == MemberRole::Getter || property.role() == MemberRole::Setter) {
        if (object != 0) unsupported(cx, item, "an accessor with or after a computed key is", "put it first");
        name = cx.program.accessor(name, property.role() == MemberRole::Setter);
      }
    }
    if (object == 0) {
      instr.keys.push_back(name);
      instr.args.push_back(content);
    } else if (key != 0) {
      append(cx, {.op = Op::SetIndex, .args = {object, key, content}});
    } else {
      append(cx, {.op = name != 0 ? Op::Set : Op::Assign, .args = {object, content}, .name = name});
    }
  }
  return object != 0 ? object : value(cx, std::move(instr));
}

Var bare_expression(Context& cx, Node node, std::string_view name) {
  switch (node.kind()) {
    case Kind::Identifier: return load_identifier(cx, node.as<ast::Identifier>());
    case Kind::StringLiteral: return string(cx, cx.program.names.intern(string_value(node.source())));
    case Kind::NumericLiteral: return number(cx, number_value(node.source()));
    case Kind::BooleanLiteral: return constant(cx, node.source() == "true" ? kTrue : kFalse);
    case Kind::NullLiteral: return constant(cx, kNull);
    case Kind::ThisExpression: return load_this(cx, node);
    case Kind::TemplateLiteral: return template_literal(cx, node.as<ast::TemplateLiteral>());
    case Kind::ArrayExpression: return array_of(cx, node.as<ast::Array>().elements());
    case Kind::ObjectExpression: return object_literal(cx, node.as<ast::ObjectExpression>());
    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression:
    case Kind::ArrowFunctionExpression: return closure(cx, node, name);
    case Kind::ClassExpression: return lower_class(cx, node.as<ast::Class>(), name);
    case Kind::UnaryExpression: return unary(cx, node.as<ast::UnaryExpression>());
    case Kind::UpdateExpression: return update(cx, node.as<ast::UpdateExpression>());
    case Kind::BinaryExpression: return binary_expression(cx, node.as<ast::BinaryExpression>());
    case Kind::AssignmentExpression: return assignment(cx, node.as<ast::AssignmentExpression>());
    case Kind::LogicalExpression: {
      const auto logical = node.as<ast::Binary>();
      return short_circuit(cx, logical.op(), expression(cx, logical.left()),
                           [&] { return expression(cx, logical.right()); });
    }
    case Kind::ConditionalExpression: {
      const auto choice = node.as<ast::ConditionalExpression>();
      return choose(
          cx, condition(cx, choice.test()), [&] { return expression(cx, choice.consequent()); },
          [&] { return expression(cx, choice.alternate()); });
    }
    case Kind::SequenceExpression: {
      Var last = 0;
      for (const Node item : node.as<ast::SequenceExpression>().expressions()) last = expression(cx, item);
      return last;
    }
    case Kind::MemberExpression:
    case Kind::CallExpression: return chain(cx, node);
    case Kind::NewExpression: return construct(cx, node.as<ast::NewExpression>());
    case Kind::ParenthesizedExpression:
      return expression(cx, node.as<ast::ParenthesizedExpression>().expression(), name);
    case Kind::RegExpLiteral: return regular_expression(cx, node);
    case Kind::BigIntLiteral:
      return unsupported(cx, node, "bigint is", "use numbers, which are exact up to 2 ** 53");
    case Kind::AwaitExpression:
      if (cx.frame->coroutine == 0)
        return unsupported(cx, node, "`await` at the top of CommonJS is", "make the file an ES module");
      return await(cx, expression(cx, node.as<ast::AwaitExpression>().argument()));
    case Kind::YieldExpression: return lower_yield(cx, node.as<ast::YieldExpression>());
    case Kind::TaggedTemplateExpression: return tagged_template(cx, node.as<ast::TaggedTemplateExpression>());
    case Kind::MetaProperty: return meta_property(cx, node);
    case Kind::ImportExpression: return unsupported(cx, node, "`import()` is", "use an `import` declaration");
    default:
      return unsupported(cx, node, "`" + std::string(node.source().substr(0, 40)) + "` is", "leave it out");
  }
}

}  // namespace

// `name` is what an anonymous function or class would be called.
Var expression(Context& cx, Node node, std::string_view name) {
  const Override span(cx.span, node.span());
  return bare_expression(cx, unwrap(node), name);
}

// The truth of an expression, without building the value of `&&` and `||`.
Var condition(Context& cx, Node node) {
  const auto logical = unwrap(node).try_as<ast::LogicalExpression>();
  if (!logical || logical.op() == Operator::Coalesce)
    return value(cx, {.op = Op::Truthy, .args = {expression(cx, node)}});
  const Var left = condition(cx, logical.left());
  const auto right = [&] { return condition(cx, logical.right()); };
  if (logical.op() == Operator::And) return choose(cx, left, right, [&] { return narrow(cx, left, kFalse); });
  return choose(
      cx, left, [&] { return narrow(cx, left, kTrue); }, right);
}

Var primitive(Context& cx, Var operand, std::string_view conversion) {
  const Code& code = *cx.frame->out;
  const bool is_plain =
      !code.empty() && code.back().dst == operand &&
      (code.back().op == Op::Number || code.back().op == Op::String || code.back().op == Op::Binary);
  if (is_plain) return operand;
  return choose(
      cx, test(cx, operand, kReference),
      [&] { return narrow(cx, call_library(cx, conversion, {narrow(cx, operand, kReference)}), kPrimitive); },
      [&] { return narrow(cx, operand, kPrimitive); });
}

Var template_literal(Context& cx, ast::TemplateLiteral node, bool is_raw) {
  std::vector<Var> parts;
  for (const Node part : node.parts()) {
    const auto element = part.try_as<ast::TemplateElement>();
    if (!element) {
      parts.push_back(primitive(cx, expression(cx, part), "__toText"));
    } else if (!element.raw().empty() || node.parts().size() == 1) {
      parts.push_back(
          string(cx, cx.program.names.intern(is_raw ? raw_value(element.raw()) : cook(element.raw()))));
    }
  }
  return node.parts().size() == 1 ? parts.front() : value(cx, {.op = Op::Concat, .args = std::move(parts)});
}

Var array_of(Context& cx, NodeList items) {
  std::vector<Var> leading;
  while (leading.size() < items.size() && !items[leading.size()].is<ast::SpreadElement, ast::Hole>())
    leading.push_back(expression(cx, items[leading.size()]));
  const Var array = value(cx, {.op = Op::NewArray, .args = leading});
  for (auto index = static_cast<uint32_t>(leading.size()); index < items.size(); ++index) {
    if (const auto spread = items[index].try_as<ast::SpreadElement>()) {
      call_library(cx, "__appendAll", {array, expression(cx, spread.argument())});
    } else if (items[index].is<ast::Hole>()) {
      const Var longer = binary(cx, Operator::Plus, get(cx, array, cx.program.length), number(cx, 1));
      append(cx, {.op = Op::Set, .args = {array, longer}, .name = cx.program.length});
    } else {
      append(cx, {.op = Op::Push, .args = {array, expression(cx, items[index])}});
    }
  }
  return array;
}

// None if the key is only known at run time.
Name property_name(Context& cx, Node key, bool computed) {
  Names& names = cx.program.names;
  if (key.is<ast::StringLiteral>()) return names.intern(string_value(key.source()));
  if (key.is<ast::NumericLiteral>()) return names.intern(number_text(number_value(key.source())));
  if (computed) {
    const auto access = unwrap(key).try_as<ast::MemberExpression>();
    if (!access || access.computed() || !is_host_name(cx, access.object(), "Symbol")) return 0;
    const std::string symbol(access.property().source());
    const bool is_obeyed = symbol == "iterator" || symbol == "asyncIterator" || symbol == "toPrimitive" ||
                           symbol == "toStringTag";
    return is_obeyed ? names.hidden("[Symbol." + symbol + "]") : 0;
  }
  if (key.is<ast::Identifier>()) return names.intern(key.as<ast::Identifier>().name());
  // Each class has private names of its own.
  for (Node owner = enclosing_class(cx, key); owner; owner = enclosing_class(cx, owner))
    for (const Node item : owner.as<ast::Class>().body().as<ast::ClassBody>().members())
      if (item.is<ast::Member>() && item.as<ast::Member>().key().source() == key.source())
        return names.hidden(std::string(key.source()) + " " + std::to_string(owner.start()) +
                            cx.module->path);
  return names.hidden(key.source());
}

}  // namespace silt::native::lowering
