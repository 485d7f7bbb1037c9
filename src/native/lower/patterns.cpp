// Targets of assignment and destructuring.

#include "native/lower/lowerer.h"

namespace silt::native {

Lowerer::Reference Lowerer::reference(Node node) {
  node = unwrap(node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.object().is<ast::Super>()) return {node};
  Reference result = {node, link(access.object())};
  if (access.optional()) result.object = skip_if_nullish(result.object);
  const Node key = access.property();
  const bool is_index = key.is<ast::NumericLiteral>() ||
                        (key.is<ast::StringLiteral>() &&
                         std::string_view("-0123456789").find(key.source()[1]) != std::string_view::npos);
  if (!is_index) result.name = property_name(key, access.computed());
  if (result.name == 0) result.key = primitive(expression(key), "__toKey");
  return result;
}

Var Lowerer::load(const Reference& from) {
  if (from.object == 0) return expression(from.node);
  const Override span(span_, from.node.span());
  if (from.key != 0) return read_held(from.object, load_computed(from.object, from.key));
  const Variant variant = program_.names.is_private(from.name) ? Variant::Private : Variant::Plain;
  const Var held = value({.op = Op::Get,
                          .args = {from.object},
                          .name = from.name,
                          .overload = from.overload,
                          .variant = variant});
  const bool is_internal = program_.names.is_hidden(from.name) ||
                           (module_->is_prelude && program_.names.text(from.name).starts_with(u"__"));
  return is_internal ? held : read_held(from.object, held);
}

// A property with attributes is held as one of the library's __Property objects.
Var Lowerer::read_held(Var object, Var held) {
  if (!defines_properties_) return held;
  const Class* property = class_of(modules_.prelude(), declaration_of(modules_.find_global("__Property")));
  const auto part = [&](Variant variant) {
    return value(
        {.op = Op::Narrow, .args = {held}, .kinds = kAnything, .variant = variant, .klass = property});
  };
  return choose(
      is_instance(held, "__Property"), [&] { return call_method(part(Variant::Plain), "__read", {object}); },
      [&] { return part(Variant::Negated); });
}

void Lowerer::store_property(const Reference& to, Var from) {
  if (to.key != 0) return store_computed(to.object, to.key, from);
  const auto plain = [&] { set(to.object, to.name, from); };
  if (!names_environment_ || module_->is_prelude) return plain();
  const auto hooked = [&] { call_method(narrow(to.object, kObject), "__setAny", {string(to.name), from}); };
  branch(offers(to.object, "__setAny"), hooked, plain);
}

void Lowerer::store(const Reference& to, Var from) {
  if (to.object != 0 && defines_properties_ && !module_->is_prelude && !program_.names.is_hidden(to.name)) {
    const auto try_attributes = [&] {
      return call_library("__writeProperty",
                          {narrow(to.object, kReference), to.key != 0 ? to.key : string(to.name), from});
    };
    branch(choose(offers(to.object, "__Property"), try_attributes, [&] { return constant(kFalse); }), {},
           [&] { store_property(to, from); });
  } else if (to.object != 0) {
    store_property(to, from);
  } else if (to.node.is<ast::Identifier>()) {
    store_variable(to.node, from, false);
  } else if (const auto access = to.node.try_as<ast::MemberExpression>()) {
    const Member* inherited = inherited_member(access);
    if (inherited == nullptr || inherited->setter == nullptr)
      return void(unsupported(access, "assigning through `super` to anything but a setter is", "use `this`"));
    value({.op = Op::Call, .args = {function_ref(inherited->setter), load_this(access.object()), from}});
  } else {
    refuse(to.node, "cannot assign to this", "");
  }
}

void Lowerer::bind(Node pattern, Var from, bool declares) {
  if (const auto fallback = pattern.try_as<ast::AssignmentPattern>()) {
    const auto name = fallback.left().try_as<ast::Identifier>();
    const Var chosen = choose(
        test(from, kUndefined), [&] { return expression(fallback.right(), name ? name.name() : ""); },
        [&] { return narrow(from, ~kUndefined); });
    bind(fallback.left(), chosen, declares);
  } else if (pattern.is<ast::ArrayPattern>()) {
    bind_array(pattern.as<ast::ArrayPattern>(), from, declares);
  } else if (pattern.is<ast::ObjectPattern>()) {
    bind_object(pattern.as<ast::ObjectPattern>(), from, declares);
  } else if (declares) {
    store_variable(pattern, from, true);
  } else {
    store(reference(pattern), from);
  }
}

void Lowerer::bind_array(ast::ArrayPattern pattern, Var from, bool declares) {
  const Var array = choose(
      test(from, kArray), [&] { return narrow(from, kArray); },
      [&] {
        const NodeList items = pattern.elements();
        const bool takes_all = !items.empty() && items.back().is<ast::RestElement>();
        return call_library("__firstOf",
                            {narrow(from, ~kArray), number(takes_all ? INT32_MAX : items.size())});
      });
  double index = 0;
  for (const Node item : pattern.elements()) {
    if (const auto rest = item.try_as<ast::RestElement>()) {
      bind(rest.argument(), call_library("__restOf", {array, number(index)}), declares);
    } else if (!item.is<ast::Hole>()) {
      bind(item, value({.op = Op::GetIndex, .args = {array, number(index)}}), declares);
    }
    ++index;
  }
}

void Lowerer::bind_object(ast::ObjectPattern pattern, Var from, bool declares) {
  std::vector<Var> taken;
  if (pattern.properties().empty()) call_library("__requireObject", {from});
  for (const Node item : pattern.properties()) {
    if (const auto rest = item.try_as<ast::RestElement>()) {
      const Var keys = value({.op = Op::NewArray, .args = taken});
      return bind(rest.argument(), call_library("__otherProperties", {from, keys}), declares);
    }
    const auto property = item.as<ast::Property>();
    Node key = property.key() ? property.key() : property.value();
    if (key.is<ast::AssignmentPattern>()) key = key.as<ast::AssignmentPattern>().left();
    const Name name = key.is<ast::NumericLiteral>() ? 0 : property_name(key, property.computed());
    taken.push_back(name != 0 ? string(name) : primitive(expression(key), "__toKey"));
    bind(property.value(), load({item, from, name, name != 0 ? 0 : taken.back()}), declares);
  }
}

}  // namespace silt::native
