// Literals, and the choice among all kinds of expression.

#include <algorithm>
#include <bit>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// An array literal is made from at most this many values at once, unless all are constants.
constexpr size_t kMostAtOnce = 16;

bool is_constant(Node node) {
  return node.is<ast::NumericLiteral>() ||
         (node.is<ast::StringLiteral>() && string_value(node.source()).size() != 1);
}

Operand constant_array(Context& cx, NodeList items) {
  std::vector<std::string> values;
  for (const Node item : items) {
    const bool is_number = item.is<ast::NumericLiteral>();
    values.push_back(is_number ? std::to_string(std::bit_cast<uint64_t>(number_value(item.source()))) +
                                     "u + SILT_NUMBER_BIAS"
                               : expression(cx, item).text);
  }
  const std::string table = cx.out.add_data("Value", "items", "[]", c_list(values));
  return evaluate(cx, c_call("silt_rest", {std::to_string(values.size()), table, "0"}));
}

Operand template_literal(Context& cx, ast::TemplateLiteral node) {
  if (node.parts().size() == 1) return string_literal(cx, cook(node.parts().front().source()));
  std::vector<Operand> parts;
  for (const Node part : node.parts()) {
    if (!part.is<ast::TemplateElement>()) {
      parts.push_back(part_of(cx, expression(cx, part), "SILT_STRING_HINT"));
    } else if (!part.source().empty()) {
      parts.push_back(string_literal(cx, cook(part.source())));
    }
  }
  return concatenate(cx, parts);
}

// Each evaluation makes a new object, but the pattern is compiled once.
Operand regular_expression(Context& cx, Node node) {
  const std::string_view raw = node.source();
  const std::string_view pattern = raw.substr(1, raw.rfind('/') - 1);
  const std::string_view flags = raw.substr(raw.rfind('/') + 1);
  const std::string first = made_once(cx, *cx.module, cx.out.new_global("pattern"), [&cx, pattern, flags] {
    return call_library(cx, "__regExp", {text(cx, pattern), text(cx, flags)});
  });
  return evaluate(cx, c_call("silt_clone", {first}));
}

Operand big_integer(Context& cx, Node node) {
  std::string digits(node.source().substr(0, node.source().size() - 1));
  std::erase(digits, '_');
  return evaluate(cx, made_once(cx, *cx.module, cx.out.new_global("bigint"), [&cx, digits] {
                    return call_library(cx, "__toBigInt", {text(cx, digits)});
                  }));
}

Operand meta_property(Context& cx, Node node) {
  if (!node.source().starts_with("new")) return import_meta(cx);
  return evaluate(cx, c_call("silt_or_undefined", {load_named(cx, "new.target").text}));
}

// Whether the values inside an expression can stay out of the frame of a coroutine whose statement may pause.
bool is_between_pauses(const Context& cx, Node node) { return cx.frame->may_pause && !suspends(node, false); }

Operand between_pauses(Context& cx, Node node, const std::string& name) {
  const size_t written = cx.frame->code.size();
  const Operand value = [&] {
    const Override lasts(cx.frame->may_pause, false);
    return expression(cx, node, name);
  }();
  return cx.frame->code.size() == written ? value : evaluate(cx, value.text, value.form);
}

}  // namespace

Operand string_literal(Context& cx, const std::u16string& value) {
  // No member of the library has a longer name.
  constexpr size_t kLongestName = 32;
  if (!cx.in_library() && value.size() <= kLongestName) {
    spell(cx, to_utf8(value));
    cx.strings.insert(to_utf8(value));
  }
  return text(cx, value);
}

// `name` is what an anonymous function or class is to be called.
Operand expression(Context& cx, Node node, const std::string& name) {
  node = unwrap(node);
  if (is_between_pauses(cx, node)) return between_pauses(cx, node, name);
  if (node.is<ast::BinaryExpression, ast::CallExpression>())
    if (std::optional<Operand> bits = twiddle_bits(cx, node)) return *bits;
  switch (node.kind()) {
    case Kind::Identifier: return load_identifier(cx, node.as<ast::Identifier>());
    case Kind::StringLiteral: return string_literal(cx, string_value(node.source()));
    case Kind::NumericLiteral: return number(number_value(node.source()));
    case Kind::BooleanLiteral: return {std::string(node.source()), Form::Boolean};
    case Kind::NullLiteral: return {"SILT_NULL"};
    case Kind::BigIntLiteral: return big_integer(cx, node);
    case Kind::RegExpLiteral: return regular_expression(cx, node);
    case Kind::ThisExpression: return load_this(cx);
    case Kind::TemplateLiteral: return template_literal(cx, node.as<ast::TemplateLiteral>());
    case Kind::ArrayExpression: return array_of(cx, node.as<ast::Array>().elements());
    case Kind::ObjectExpression: return object_literal(cx, node.as<ast::ObjectExpression>());
    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression:
    case Kind::ArrowFunctionExpression: return closure(cx, node.as<ast::Function>(), name);
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return define_class(cx, node.as<ast::Class>(), name);
    case Kind::UnaryExpression: return unary(cx, node.as<ast::UnaryExpression>());
    case Kind::UpdateExpression: return update(cx, node.as<ast::UpdateExpression>());
    case Kind::BinaryExpression: return binary(cx, node.as<ast::BinaryExpression>());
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
      Operand last;
      for (const Node item : node.as<ast::SequenceExpression>().expressions()) last = expression(cx, item);
      return last;
    }
    case Kind::MemberExpression:
      return with_chain(cx, node, {}, [&] { return member(cx, node.as<ast::MemberExpression>()); });
    case Kind::CallExpression:
      return with_chain(cx, node, {}, [&] { return call(cx, node.as<ast::CallExpression>()); });
    case Kind::NewExpression: return construct(cx, node.as<ast::NewExpression>());
    case Kind::ParenthesizedExpression:
      return expression(cx, node.as<ast::ParenthesizedExpression>().expression(), name);
    case Kind::AwaitExpression:
      if (!cx.frame->is_async)
        return refuse(cx, node, "`await` is not supported here", "make the file an ES module");
      return await(cx, expression(cx, node.as<ast::AwaitExpression>().argument()));
    case Kind::YieldExpression: return yield(cx, node.as<ast::YieldExpression>());
    case Kind::TaggedTemplateExpression: return tagged_template(cx, node.as<ast::TaggedTemplateExpression>());
    case Kind::MetaProperty: return meta_property(cx, node);
    case Kind::ImportExpression: return dynamic_import(cx, node.as<ast::ImportExpression>());
    default: return refuse(cx, node, "this expression is not supported", "leave it out");
  }
}

Operand expression_named(Context& cx, Node node, const Operand& key) {
  Operand value = expression(cx, node);
  const Node inner = unwrap(node);
  if (inner.is<ast::Function, ast::Class>())
    statement_of(cx, "silt_name_function", {value.text, boxed(key), "\"\""});
  return value;
}

// The truth of an expression, without building the value of `&&` and `||`.
// The result must be used before the next pause.
std::string condition(Context& cx, Node node) {
  const Override lasts(cx.frame->may_pause, cx.frame->may_pause && !is_between_pauses(cx, node));
  const auto logical = unwrap(node).try_as<ast::LogicalExpression>();
  if (!logical || logical.op() == Operator::Coalesce) return truth(expression(cx, node));
  const std::string left = condition(cx, logical.left());
  const Slot result = new_slot(cx, "holds", Form::Boolean);
  write(cx, result, {left, Form::Boolean});
  when(cx, (logical.op() == Operator::And ? "" : "!") + read(result).text, [&] {
    write(cx, result, {condition(cx, logical.right()), Form::Boolean});
  });
  return read(result).text;
}

Operand array_of(Context& cx, NodeList items) {
  if (items.size() > 1 && std::ranges::all_of(items, is_constant)) return constant_array(cx, items);
  const auto item_at = [&](uint32_t index) {
    return items[index].is<ast::Hole>() ? Operand{"SILT_HOLE"} : expression(cx, items[index]);
  };
  std::vector<Operand> leading;
  while (leading.size() < std::min<size_t>(items.size(), kMostAtOnce) &&
         !items[leading.size()].is<ast::SpreadElement>())
    leading.push_back(item_at(leading.size()));
  Operand array = evaluate(cx, c_call("SILT_ARRAY", {pass(cx, leading)}));
  for (auto index = static_cast<uint32_t>(leading.size()); index < items.size(); ++index) {
    if (const auto spread = items[index].try_as<ast::SpreadElement>()) {
      statement_of(cx, "silt_spread",
                   {array.text, boxed(expression(cx, spread.argument())), site(cx, spread)});
    } else {
      statement_of(cx, "silt_array_push", {array.text, boxed(item_at(index))});
    }
  }
  return array;
}

}  // namespace silt::native::general
