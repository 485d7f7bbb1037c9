// Literals, and the choice among all kinds of expression.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {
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

}  // namespace

// `name` is what an anonymous function or class would be called.
Var Lowerer::expression(Node node, std::string_view name) {
  const Override span(span_, node.span());
  return bare_expression(unwrap(node), name);
}

Var Lowerer::bare_expression(Node node, std::string_view name) {
  switch (node.kind()) {
    case Kind::Identifier: return load_identifier(node.as<ast::Identifier>());
    case Kind::StringLiteral: return string(program_.names.intern(string_value(node.source())));
    case Kind::NumericLiteral: return number(number_value(node.source()));
    case Kind::BooleanLiteral: return constant(node.source() == "true" ? kTrue : kFalse);
    case Kind::NullLiteral: return constant(kNull);
    case Kind::ThisExpression: return load_this(node);
    case Kind::TemplateLiteral: return template_literal(node.as<ast::TemplateLiteral>());
    case Kind::ArrayExpression: return array_of(node.as<ast::Array>().elements());
    case Kind::ObjectExpression: return object_literal(node.as<ast::ObjectExpression>());
    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression:
    case Kind::ArrowFunctionExpression: return closure(node, name);
    case Kind::ClassExpression: return lower_class(node.as<ast::Class>(), name);
    case Kind::UnaryExpression: return unary(node.as<ast::UnaryExpression>());
    case Kind::UpdateExpression: return update(node.as<ast::UpdateExpression>());
    case Kind::BinaryExpression: return binary_expression(node.as<ast::BinaryExpression>());
    case Kind::AssignmentExpression: return assignment(node.as<ast::AssignmentExpression>());
    case Kind::LogicalExpression: {
      const auto logical = node.as<ast::Binary>();
      return short_circuit(logical.op(), expression(logical.left()),
                           [&] { return expression(logical.right()); });
    }
    case Kind::ConditionalExpression: {
      const auto choice = node.as<ast::ConditionalExpression>();
      return choose(
          condition(choice.test()), [&] { return expression(choice.consequent()); },
          [&] { return expression(choice.alternate()); });
    }
    case Kind::SequenceExpression: {
      Var last = 0;
      for (const Node item : node.as<ast::SequenceExpression>().expressions()) last = expression(item);
      return last;
    }
    case Kind::MemberExpression:
    case Kind::CallExpression: return chain(node);
    case Kind::NewExpression: return construct(node.as<ast::NewExpression>());
    case Kind::ParenthesizedExpression:
      return expression(node.as<ast::ParenthesizedExpression>().expression(), name);
    case Kind::RegExpLiteral: return regular_expression(node);
    case Kind::BigIntLiteral:
      return unsupported(node, "bigint is", "use numbers, which are exact up to 2 ** 53");
    case Kind::AwaitExpression:
      if (frame_->coroutine == 0)
        return unsupported(node, "`await` at the top of CommonJS is", "make the file an ES module");
      return await(expression(node.as<ast::AwaitExpression>().argument()));
    case Kind::YieldExpression: return lower_yield(node.as<ast::YieldExpression>());
    case Kind::TaggedTemplateExpression: return tagged_template(node.as<ast::TaggedTemplateExpression>());
    case Kind::MetaProperty: return meta_property(node);
    case Kind::ImportExpression: return unsupported(node, "`import()` is", "use an `import` declaration");
    default:
      return unsupported(node, "`" + std::string(node.source().substr(0, 40)) + "` is", "leave it out");
  }
}

// The truth of an expression, without building the value of `&&` and `||`.
Var Lowerer::condition(Node node) {
  const auto logical = unwrap(node).try_as<ast::LogicalExpression>();
  if (!logical || logical.op() == Operator::Coalesce)
    return value({.op = Op::Truthy, .args = {expression(node)}});
  const Var left = condition(logical.left());
  const auto right = [&] { return condition(logical.right()); };
  if (logical.op() == Operator::And) return choose(left, right, [&] { return constant(kFalse); });
  return choose(
      left, [&] { return constant(kTrue); }, right);
}

Var Lowerer::primitive(Var operand, std::string_view conversion) {
  const Code& code = *frame_->out;
  const bool is_plain =
      !code.empty() && code.back().dst == operand &&
      (code.back().op == Op::Number || code.back().op == Op::String || code.back().op == Op::Binary);
  if (is_plain) return operand;
  return choose(
      test(operand, kReference),
      [&] { return narrow(call_library(conversion, {narrow(operand, kReference)}), kPrimitive); },
      [&] { return narrow(operand, kPrimitive); });
}

Var Lowerer::template_literal(ast::TemplateLiteral node, bool is_raw) {
  std::vector<Var> parts;
  for (const Node part : node.parts()) {
    const auto element = part.try_as<ast::TemplateElement>();
    if (!element) {
      parts.push_back(primitive(expression(part), "__toText"));
    } else if (!element.raw().empty() || node.parts().size() == 1) {
      parts.push_back(string(program_.names.intern(is_raw ? raw_value(element.raw()) : cook(element.raw()))));
    }
  }
  return node.parts().size() == 1 ? parts.front() : value({.op = Op::Concat, .args = std::move(parts)});
}

Var Lowerer::array_of(NodeList items) {
  std::vector<Var> leading;
  while (leading.size() < items.size() && !items[leading.size()].is<ast::SpreadElement, ast::Hole>())
    leading.push_back(expression(items[leading.size()]));
  const Var array = value({.op = Op::NewArray, .args = leading});
  for (auto index = static_cast<uint32_t>(leading.size()); index < items.size(); ++index) {
    if (const auto spread = items[index].try_as<ast::SpreadElement>()) {
      call_library("__appendAll", {array, expression(spread.argument())});
    } else if (items[index].is<ast::Hole>()) {
      const Var longer = binary(Operator::Plus, get(array, program_.length), number(1));
      append({.op = Op::Set, .args = {array, longer}, .name = program_.length});
    } else {
      append({.op = Op::Push, .args = {array, expression(items[index])}});
    }
  }
  return array;
}

// None if the key is only known at run time.
Name Lowerer::property_name(Node key, bool computed) {
  Names& names = program_.names;
  if (key.is<ast::StringLiteral>()) return names.intern(string_value(key.source()));
  if (key.is<ast::NumericLiteral>()) return names.intern(number_text(number_value(key.source())));
  if (computed) {
    const auto access = unwrap(key).try_as<ast::MemberExpression>();
    if (!access || access.computed() || !is_host_name(access.object(), "Symbol")) return 0;
    const std::string symbol(access.property().source());
    const bool is_obeyed = symbol == "iterator" || symbol == "asyncIterator" || symbol == "toPrimitive" ||
                           symbol == "toStringTag";
    return is_obeyed ? names.hidden("[Symbol." + symbol + "]") : 0;
  }
  if (key.is<ast::Identifier>()) return names.intern(key.as<ast::Identifier>().name());
  // Each class has private names of its own.
  for (Node owner = enclosing_class(key); owner; owner = enclosing_class(owner))
    for (const Node item : owner.as<ast::Class>().body().as<ast::ClassBody>().members())
      if (item.is<ast::Member>() && item.as<ast::Member>().key().source() == key.source())
        return names.hidden(std::string(key.source()) + " " + std::to_string(owner.start()) + module_->path);
  return names.hidden(key.source());
}

// Properties up to the first computed key make the object's layout; the rest are added one by one.
Var Lowerer::object_literal(ast::ObjectExpression node) {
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
      content = expression(spread.argument());
      // What follows may change the source before the object is made.
      if (object == 0 && item.start() < last_effect)
        content = value({.op = Op::NewObject, .args = {content}, .keys = {0}});
    } else {
      const auto property = item.as<ast::Property>();
      const Node written = property.key() ? property.key() : property.value();
      name = property_name(written, property.computed());
      if (name == 0 && object == 0) object = value(instr);
      if (name == 0) key = primitive(expression(written), "__toKey");
      const std::string text = program_.names.utf8(name);
      if (text == "__proto__" && !property.computed())
        unsupported(written, "`__proto__` is", "use a class, or Object.create");
      content = expression(property.value(), text);
      if (property.role() == MemberRole::Getter || property.role() == MemberRole::Setter) {
        if (object != 0) unsupported(item, "an accessor with or after a computed key is", "put it first");
        name = program_.accessor(name, property.role() == MemberRole::Setter);
      }
    }
    if (object == 0) {
      instr.keys.push_back(name);
      instr.args.push_back(content);
    } else if (key != 0) {
      append({.op = Op::SetIndex, .args = {object, key, content}});
    } else {
      append({.op = name != 0 ? Op::Set : Op::Assign, .args = {object, content}, .name = name});
    }
  }
  return object != 0 ? object : value(std::move(instr));
}

}  // namespace silt::native
