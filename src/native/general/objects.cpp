// Keys and object literals.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// A literal is made from at most this many values at once.
constexpr size_t kMostAtOnce = 32;
// One that is empty or spreads another has room for this many more properties.
constexpr size_t kSpareSlots = 4;

Node written_key(ast::Property property) { return property.key() ? property.key() : property.value(); }

bool sets_prototype(ast::Property property) {
  return property.key() && !property.computed() && property.role() == MemberRole::Value &&
         !property.key().is<ast::NumericLiteral, ast::BigIntLiteral>() &&
         written_name(property.key()) == "__proto__";
}

Operand value_of(Context& cx, ast::Property property, const Key& key, Node home) {
  if (property.role() == MemberRole::Value)
    return key.name ? expression(cx, property.value(), *key.name)
                    : expression_named(cx, property.value(), key.value);
  Operand method = closure(cx, property.value().as<ast::Function>(), key.name.value_or(""), {.home = home});
  if (!key.name) statement_of(cx, "silt_name_function", {method.text, boxed(key.value), "\"\""});
  return method;
}

// The object with its first properties, as far as they are plain and have distinct names. Returns their
// number.
uint32_t start_literal(Context& cx, ast::ObjectExpression node, Operand& object) {
  std::vector<std::string> keys;
  std::vector<Operand> values;
  for (const Node item : node.properties()) {
    const auto property = item.try_as<ast::Property>();
    if (!property || property.computed() || property.role() > MemberRole::Method || sets_prototype(property))
      break;
    const Key key = key_of(cx, written_key(property), false);
    if (!key.is_constant || keys.size() == kMostAtOnce || std::ranges::count(keys, key.value.text) != 0)
      break;
    keys.push_back(key.value.text);
    values.push_back(value_of(cx, property, key, node));
  }
  const size_t count = node.properties().size();
  const size_t room = std::min(count, kMostAtOnce) + (count == 0 || count > keys.size() ? kSpareSlots : 0);
  const std::string table = keys.empty() ? "NULL" : cx.out.add_data("Value", "keys", "[]", c_list(keys));
  object = evaluate(
      cx, c_call("SILT_OBJECT_LITERAL", {cx.out.new_cache(), pass(cx, values), table, std::to_string(room)}));
  return static_cast<uint32_t>(keys.size());
}

void add_item(Context& cx, const Operand& object, Node item, Node home) {
  if (const auto spread = item.try_as<ast::SpreadElement>())
    return statement_of(cx, "silt_copy_properties",
                        {object.text, boxed(expression(cx, spread.argument())), "true, 0, NULL"});
  const auto property = item.as<ast::Property>();
  if (sets_prototype(property)) {
    call_library(cx, "__startWithPrototype", {object, expression(cx, property.value())});
  } else if (property.role() > MemberRole::Method) {
    define_method(cx, object, property, home, true);
  } else {
    const Key key = key_of(cx, written_key(property), property.computed());
    define_property(cx, object, key, value_of(cx, property, key, home));
  }
}

}  // namespace

Key named_key(Context& cx, const std::u16string& name) {
  const std::string utf8 = to_utf8(name);
  spell(cx, utf8);
  if (is_hidden_name(cx, utf8)) return {{cx.out.secret(utf8, "SILT_HIDDEN")}, utf8, true};
  const Operand literal = text(cx, name);
  if (!name.empty() && name[0] >= '0' && name[0] <= '9')
    return {{c_call("silt_string_as_key", {literal.text})}};
  return {literal, utf8, name.size() != 1 || name[0] <= UINT8_MAX};
}

Key key_of(Context& cx, Node key, bool is_computed) {
  if (key.is<ast::StringLiteral>()) return named_key(cx, string_value(key.source()));
  if (key.is<ast::PrivateIdentifier>())
    return {private_key(cx, key), identifier_name(key), has_fixed_private_key(cx, key)};
  if (key.is<ast::Identifier>() && !is_computed) return named_key(cx, to_utf16(identifier_name(key)));
  return {evaluate(cx, c_call("silt_key_of", {boxed(expression(cx, key))}))};
}

void define_property(Context& cx, const Operand& object, const Key& key, const Operand& value) {
  if (!key.is_constant)
    return statement_of(cx, "silt_define_key", {object.text, key.value.text, boxed(value)});
  statement_of(cx, "SILT_DEFINE", {object.text, key.value.text, boxed(value), cx.out.new_cache()});
}

Operand object_literal(Context& cx, ast::ObjectExpression node) {
  const auto is_method_with_super = [](Node item) {
    const auto property = item.try_as<ast::Property>();
    return property && property.role() != MemberRole::Value && uses_super(property.value());
  };
  std::vector<Synthetic> synthetics;
  if (std::ranges::any_of(node.properties(), is_method_with_super)) synthetics.push_back({home_name(node)});
  Operand object;
  with_scope(cx, node, synthetics, [&] {
    const uint32_t done = start_literal(cx, node, object);
    if (!synthetics.empty()) store_named(cx, home_name(node), object);
    for (uint32_t index = done; index < node.properties().size(); ++index)
      add_item(cx, object, node.properties()[index], node);
  });
  return object;
}

}  // namespace silt::native::general
