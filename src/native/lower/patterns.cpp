// Targets of assignment and destructuring.

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

void store_property(Context& cx, const Reference& to, Var from) {
  if (to.key != 0) return store_computed(cx, to.object, to.key, from);
  const auto plain = [&] { set(cx, to.object, to.name, from); };
  if (!cx.names_environment || cx.module->is_prelude) return plain();
  const auto hooked = [&] {
    call_method(cx, narrow(cx, to.object, kObject), "__setAny", {string(cx, to.name), from});
  };
  branch(cx, offers(cx, to.object, "__setAny"), hooked, plain);
}

void bind_array(Context& cx, ast::ArrayPattern pattern, Var from, bool declares) {
  const Var array = choose(
      cx, test(cx, from, kArray), [&] { return narrow(cx, from, kArray); },
      [&] {
        const NodeList items = pattern.elements();
        const bool takes_all = !items.empty() && items.back().is<ast::RestElement>();
        return call_library(cx, "__firstOf",
                            {narrow(cx, from, ~kArray), number(cx, takes_all ? INT32_MAX : items.size())});
      });
  double index = 0;
  for (const Node item : pattern.elements()) {
    if (const auto rest = item.try_as<ast::RestElement>()) {
      bind(cx, rest.argument(), call_library(cx, "__restOf", {array, number(cx, index)}), declares);
    } else if (!item.is<ast::Hole>()) {
      bind(cx, item, value(cx, {.op = Op::GetIndex, .args = {array, number(cx, index)}}), declares);
    }
    ++index;
  }
}

void bind_object(Context& cx, ast::ObjectPattern pattern, Var from, bool declares) {
  std::vector<Var> taken;
  if (pattern.properties().empty()) call_library(cx, "__requireObject", {from});
  for (const Node item : pattern.properties()) {
    if (const auto rest = item.try_as<ast::RestElement>()) {
      const Var keys = value(cx, {.op = Op::NewArray, .args = taken});
      return bind(cx, rest.argument(), call_library(cx, "__otherProperties", {from, keys}), declares);
    }
    const auto property = item.as<ast::Property>();
    Node key = property.key() ? property.key() : property.value();
    if (key.is<ast::AssignmentPattern>()) key = key.as<ast::AssignmentPattern>().left();
    const Name name = key.is<ast::NumericLiteral>() ? 0 : property_name(cx, key, property.computed());
    taken.push_back(name != 0 ? string(cx, name) : primitive(cx, expression(cx, key), "__toKey"));
    bind(cx, property.value(), load(cx, {item, from, name, name != 0 ? 0 : taken.back()}), declares);
  }
}

}  // namespace

Reference reference(Context& cx, Node node) {
  node = unwrap(node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.object().is<ast::Super>()) return {node};
  Reference result = {node, link(cx, access.object())};
  if (access.optional()) result.object = skip_if_nullish(cx, result.object);
  const Node key = access.property();
  const bool is_index = key.is<ast::NumericLiteral>() ||
                        (key.is<ast::StringLiteral>() &&
                         std::string_view("-0123456789").find(key.source()[1]) != std::string_view::npos);
  if (!is_index) result.name = property_name(cx, key, access.computed());
  if (result.name == 0) result.key = primitive(cx, expression(cx, key), "__toKey");
  return result;
}

Var load(Context& cx, const Reference& from) {
  if (from.object == 0) return expression(cx, from.node);
  const Override span(cx.span, from.node.span());
  if (from.key != 0) return load_computed(cx, from.object, from.key);
  const Variant variant = cx.program.names.is_private(from.name) ? Variant::Private : Variant::Plain;
  return value(cx, {.op = Op::Get,
                    .args = {from.object},
                    .name = from.name,
                    .overload = from.overload,
                    .variant = variant});
}

void store(Context& cx, const Reference& to, Var from) {
  if (to.object != 0) {
    store_property(cx, to, from);
  } else if (to.node.is<ast::Identifier>()) {
    store_variable(cx, to.node, from, false);
  } else if (const auto access = to.node.try_as<ast::MemberExpression>()) {
    const Member* inherited = inherited_member(cx, access);
    if (inherited == nullptr || inherited->setter == nullptr)
      return void(
          unsupported(cx, access, "assigning through `super` to anything but a setter is", "use `this`"));
    value(cx, {.op = Op::Call,
               .args = {function_ref(cx, inherited->setter), load_this(cx, access.object()), from}});
  } else {
    refuse(cx, to.node, "cannot assign to this", "");
  }
}

void bind(Context& cx, Node pattern, Var from, bool declares) {
  if (const auto fallback = pattern.try_as<ast::AssignmentPattern>()) {
    const auto name = fallback.left().try_as<ast::Identifier>();
    const Var chosen = choose(
        cx, test(cx, from, kUndefined),
        [&] { return expression(cx, fallback.right(), name ? name.name() : ""); },
        [&] { return narrow(cx, from, ~kUndefined); });
    bind(cx, fallback.left(), chosen, declares);
  } else if (pattern.is<ast::ArrayPattern>()) {
    bind_array(cx, pattern.as<ast::ArrayPattern>(), from, declares);
  } else if (pattern.is<ast::ObjectPattern>()) {
    bind_object(cx, pattern.as<ast::ObjectPattern>(), from, declares);
  } else if (declares) {
    store_variable(cx, pattern, from, true);
  } else {
    store(cx, reference(cx, pattern), from);
  }
}

}  // namespace silt::native::lowering
