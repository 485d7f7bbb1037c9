// Classes: their tables of members, and `super`.

#include "native/literals.h"
#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

// Such a class stops the program where it is defined.
void refuse_class(Context& cx, const Class& klass, Node node, const std::string& construct,
                  std::string advice) {
  cx.known.class_obstacles[&klass].push_back(
      {{cx.module, node.span()}, construct + " not supported", std::move(advice)});
}

// Whether a static initialiser or block hands on its class, or reads more of it than the fields `earlier`.
bool sees_unfinished_class(Context& cx, Node node, ast::Class klass, const std::set<Name>& earlier) {
  const Semantic& semantic = cx.module->semantic;
  const auto is_class = [&](Node name) {
    return name.is<ast::ThisExpression, ast::Super>() ||
           (klass.name() && name.is<ast::Identifier>() &&
            semantic.symbol_of(name) == semantic.symbol_of(klass.name()));
  };
  const auto access = node.try_as<ast::MemberExpression>();
  if (access && is_class(access.object()) && !semantic.parent(access).is<ast::CallExpression>())
    return !earlier.contains(property_name(cx, access.property(), access.computed()));
  bool sees = is_class(node);
  node.for_each_child([&](Node child) { sees = sees || sees_unfinished_class(cx, child, klass, earlier); });
  return sees;
}

void declare_members(Context& cx, Class& klass, ast::Class node) {
  std::set<Name> set_statics;
  bool is_seen_early = false;  // the static fields from here on may be read while they are undefined
  if (!node.decorators().empty())
    refuse_class(cx, klass, node.decorators().front(), "decorators are", "call the function yourself");
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto field = item.try_as<ast::PropertyDefinition>();
    if (item.is<ast::StaticBlock>() ||
        (field && field.is_static() && field.value() && !field.value().is<ast::Function>()))
      is_seen_early =
          is_seen_early || sees_unfinished_class(cx, field ? field.value() : item, node, set_statics);
    const auto definition = item.try_as<ast::Member>();
    if (!definition || definition.is_abstract() || definition.is_declare()) continue;
    if (!definition.decorators().empty() || item.is<ast::AccessorProperty>())
      refuse_class(cx, klass, item, "decorators and `accessor` are", "write a plain method or field");
    const auto function = definition.value().try_as<ast::FunctionExpression>();
    const bool is_method = item.is<ast::MethodDefinition>();
    if (is_method && !function.body()) continue;
    if (definition.role() == MemberRole::Constructor) {
      const std::vector<Node> params = value_params(function);
      const bool has_rest = !params.empty() && params.back().is<ast::RestElement>();
      cx.known.constructor_arity[&klass] = {params.size(), has_rest || captures(cx).uses_arguments(node)};
      continue;
    }
    const Name name = property_name(cx, definition.key(), definition.computed());
    if (name == 0)
      refuse_class(cx, klass, definition.key(), "a computed member name is", "give the member a fixed name");
    if (klass.is_library && definition.is_readonly())
      klass.members[name].text = cx.program.names.intern(string_value(definition.value().source()));
    if (!is_method && (!definition.is_static() || klass.is_repeated)) continue;
    Member& member = (definition.is_static() ? klass.statics : klass.members)[name];
    if (!is_method) {
      member.global = static_cast<uint32_t>(cx.program.globals.size());
      cx.program.globals.push_back(klass.name + "." + cx.program.names.utf8(name));
      if (is_seen_early) cx.known.lazy_globals.push_back(member.global);
      set_statics.insert(name);
      continue;
    }
    Function* method = function_of(cx, *cx.module, function);
    method->owner = klass.name;
    const MemberRole role = definition.role();
    (role == MemberRole::Getter   ? member.getter
     : role == MemberRole::Setter ? member.setter
                                  : member.method) = method;
  }
  const auto added = cx.extensions.statics.find({cx.module, node.span()});
  if (added == cx.extensions.statics.end()) return;
  for (const std::u16string& name : added->second)
    klass.statics[cx.program.names.intern(name)].global = lazy_global(cx, klass.name + "." + to_utf8(name));
}

Var class_value(Context& cx, const Class& klass, ast::Class node) {
  if (!klass.is_repeated) {
    if (node.name()) note_declared(cx, node.name());
    return class_ref(cx, &klass);
  }
  const bool inherits = klass.base != nullptr && klass.base->is_repeated;
  const Var base = inherits ? expression(cx, node.super_class()) : constant(cx, kUndefined);
  Instr instr = {
      .op = Op::NewClosure,
      .args = {base, innermost_environment(cx) != 0 ? innermost_environment(cx) : constant(cx, kUndefined)},
      .klass = &klass,
      .keys = {cx.program.base_link, scope_link(cx, klass)}};
  for (const Class* older = klass.base; older != nullptr && older->is_repeated; older = older->base) {
    instr.keys.push_back(scope_link(cx, *older));
    instr.args.push_back(get(cx, base, scope_link(cx, *older)));
  }
  const Var made = value(cx, std::move(instr));
  if (inherits) append(cx, {.op = Op::Assign, .args = {made, base}});
  if (node.name()) store_variable(cx, node.name(), made, true);
  cx.known.class_values[&klass] = {cx.frame, made};
  return made;
}

}  // namespace

Node enclosing_class(const Context& cx, Node node) {
  while (node && !node.is<ast::ClassBody>()) node = cx.module->semantic.parent(node);
  return node ? cx.module->semantic.parent(node) : node;
}

const Class* static_class(Context& cx, Node node) {
  const Binding binding = static_binding(cx, node);
  const Node declaration = declaration_of(cx, binding);
  return declaration.is<ast::Class>() ? class_of(cx, *binding.module, declaration) : nullptr;
}

Class* class_of(Context& cx, const Module& module, Node declaration) {
  Class*& known = cx.known.classes[{&module, declaration.id()}];
  if (known != nullptr) return known;
  const Override current(cx.module, &module);
  const auto node = declaration.as<ast::Class>();
  Class& klass = *(known = &cx.program.classes.emplace_back());
  if (node.name()) klass.name = node.name().as<ast::Identifier>().name();
  klass.is_library = module.is_prelude;
  klass.is_repeated = !captures(cx).runs_once(node);
  if (klass.is_library) cx.program.library_classes[klass.name] = &klass;
  if (node.super_class()) {
    const Binding named = static_binding(cx, node.super_class());
    const Class* base = static_class(cx, node.super_class());
    // The module `events` is its class EventEmitter.
    if (named.member == "EventEmitter" && named.module->is_prelude)
      base = class_of(cx, *named.module, declaration_of(cx, {named.module, named.symbol}));
    const bool is_primitive =
        base != nullptr && base->is_library && !klass.is_library &&
        (base->find(cx.program.names.intern("__new"), true) != nullptr || base->name == "String");
    if (base == nullptr || base->extends(&klass)) {
      refuse_class(cx, klass, node.super_class(), "extending anything but a named class is",
                   "keep the value in a field instead");
    } else if (is_primitive) {
      refuse_class(cx, klass, node.super_class(), "extending `" + base->name + "` is",
                   "keep the value in a field instead");
    } else {
      klass.base = base;
      klass.fields = base->fields;
      cx.known.constructor_arity[&klass] = cx.known.constructor_arity[base];
    }
  }
  if (klass.is_repeated && (klass.base == nullptr || !klass.base->is_repeated))
    klass.fields.push_back({.name = cx.program.class_link, .definite = true});
  klass.constructor = function_of(cx, module, node);
  klass.statics[cx.program.constructor].method = klass.constructor;
  declare_members(cx, klass, node);
  find_definite_fields(cx, klass, node);
  return &klass;
}

// The hidden property under which a repeated class, and each that extends it, has its environment.
Name scope_link(Context& cx, const Class& klass) {
  size_t depth = 0;
  for (const Class* base = klass.base; base != nullptr; base = base->base) ++depth;
  return cx.program.names.hidden("scope " + std::to_string(depth));
}

Var lower_class(Context& cx, ast::Class node, std::string_view name) {
  Class& klass = *class_of(cx, *cx.module, node);
  if (klass.name.empty()) klass.name = name;
  for (const Problem& obstacle : cx.known.class_obstacles[&klass]) stop_at(cx, obstacle);
  const Var made = cx.module->is_prelude ? 0 : class_value(cx, klass, node);
  lower_constructor(cx, klass, node);
  for (const bool is_static : {false, true}) lower_member_search(cx, klass, node, is_static);
  lower_setter_search(cx, klass, node);
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    if (item.is<ast::StaticBlock>()) statements(cx, item.as<ast::Block>().body());
    const auto definition = item.try_as<ast::Member>();
    if (!definition || definition.is_abstract() || definition.is_declare()) continue;
    if (definition.role() == MemberRole::Constructor) continue;
    const Name key = property_name(cx, definition.key(), definition.computed());
    const std::string written =
        cx.program.names.is_private(key) ? identifier_name(definition.key()) : cx.program.names.utf8(key);
    if (item.is<ast::MethodDefinition>()) {
      const auto function = definition.value().as<ast::Function>();
      if (function.body()) lower_function(cx, function, written);
    } else if (definition.is_static()) {
      const Var initial =
          definition.value() ? expression(cx, definition.value(), written) : constant(cx, kUndefined);
      if (klass.is_repeated) {
        set(cx, made, key, initial);
      } else {
        append(cx, {.op = Op::StoreGlobal, .args = {initial}, .index = klass.statics[key].global});
      }
    }
  }
  return made;
}

Var super_call(Context& cx, ast::CallExpression node) {
  const Node owner = enclosing_class(cx, node);
  const Class* base = class_of(cx, *cx.module, owner)->base;
  if (base == nullptr) return constant(cx, kUndefined);
  const Var self = load_this(cx, node.callee());
  finish_call(cx, {.op = Op::Call, .args = {function_ref(cx, base->constructor), self}}, node.arguments());
  initialize_fields(cx, owner.as<ast::Class>(), self);
  return self;
}

const Member* inherited_member(Context& cx, ast::MemberExpression node) {
  const Node owner = enclosing_class(cx, node);
  const Class* base = owner ? class_of(cx, *cx.module, owner)->base : nullptr;
  Node definition = node;
  while (definition && !definition.is<ast::Member>()) definition = cx.module->semantic.parent(definition);
  const bool is_static = definition && definition.as<ast::Member>().is_static();
  const Name name = property_name(cx, node.property(), node.computed());
  const Member* found = base != nullptr ? base->find(name, is_static) : nullptr;
  return found != nullptr || !owner || is_static ? found
                                                 : cx.program.library_class("Object")->find(name, false);
}

Var super_member(Context& cx, ast::MemberExpression node) {
  const Member* found = inherited_member(cx, node);
  if (found != nullptr && found->method != nullptr) return function_ref(cx, found->method);
  if (found != nullptr && found->getter != nullptr)
    return value(cx,
                 {.op = Op::Call, .args = {function_ref(cx, found->getter), load_this(cx, node.object())}});
  return unsupported(cx, node, "`super` with anything but an inherited method or getter is", "use `this`");
}

}  // namespace silt::native::lowering
