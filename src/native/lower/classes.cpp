// Classes: their tables of members, and `super`.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {

Node Lowerer::enclosing_class(Node node) const {
  while (node && !node.is<ast::ClassBody>()) node = module_->semantic.parent(node);
  return node ? module_->semantic.parent(node) : node;
}

const Class* Lowerer::static_class(Node node) {
  const Binding binding = static_binding(node);
  const Node declaration = declaration_of(binding);
  return declaration.is<ast::Class>() ? class_of(*binding.module, declaration) : nullptr;
}

// Such a class stops the program where it is defined.
void Lowerer::refuse_class(const Class& klass, Node node, const std::string& construct, std::string advice) {
  class_obstacles_[&klass].push_back(
      {{module_, node.span()}, construct + " not supported", std::move(advice)});
}

Class* Lowerer::class_of(const Module& module, Node declaration) {
  Class*& known = classes_[{&module, declaration.id()}];
  if (known != nullptr) return known;
  const Override current(module_, &module);
  const auto node = declaration.as<ast::Class>();
  Class& klass = *(known = &program_.classes.emplace_back());
  if (node.name()) klass.name = node.name().as<ast::Identifier>().name();
  klass.is_library = module.is_prelude;
  klass.is_repeated = !captures().runs_once(node);
  if (klass.is_library) program_.library_classes[klass.name] = &klass;
  if (node.super_class()) {
    const Binding named = static_binding(node.super_class());
    const Class* base = static_class(node.super_class());
    // The module `events` is its class EventEmitter.
    if (named.member == "EventEmitter" && named.module->is_prelude)
      base = class_of(*named.module, declaration_of({named.module, named.symbol}));
    const bool is_primitive =
        base != nullptr && base->is_library && !klass.is_library &&
        (base->find(program_.names.intern("__new"), true) != nullptr || base->name == "String");
    if (base == nullptr || base->extends(&klass)) {
      refuse_class(klass, node.super_class(), "extending anything but a named class is",
                   "keep the value in a field instead");
    } else if (is_primitive) {
      refuse_class(klass, node.super_class(), "extending `" + base->name + "` is",
                   "keep the value in a field instead");
    } else {
      klass.base = base;
      klass.fields = base->fields;
      constructor_arity_[&klass] = constructor_arity_[base];
    }
  }
  if (klass.is_repeated && (klass.base == nullptr || !klass.base->is_repeated))
    klass.fields.push_back({.name = program_.class_link, .definite = true});
  klass.constructor = function_of(module, node);
  klass.statics[program_.constructor].method = klass.constructor;
  declare_members(klass, node);
  find_definite_fields(klass, node);
  return &klass;
}

void Lowerer::declare_members(Class& klass, ast::Class node) {
  if (!node.decorators().empty())
    refuse_class(klass, node.decorators().front(), "decorators are", "call the function yourself");
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto definition = item.try_as<ast::Member>();
    if (!definition || definition.is_abstract() || definition.is_declare()) continue;
    if (!definition.decorators().empty() || item.is<ast::AccessorProperty>())
      refuse_class(klass, item, "decorators and `accessor` are", "write a plain method or field");
    const auto function = definition.value().try_as<ast::FunctionExpression>();
    const bool is_method = item.is<ast::MethodDefinition>();
    if (is_method && !function.body()) continue;
    if (definition.role() == MemberRole::Constructor) {
      const std::vector<Node> params = value_params(function);
      const bool has_rest = !params.empty() && params.back().is<ast::RestElement>();
      constructor_arity_[&klass] = {params.size(), has_rest || captures().uses_arguments(node)};
      continue;
    }
    const Name name = property_name(definition.key(), definition.computed());
    if (name == 0)
      refuse_class(klass, definition.key(), "a computed member name is", "give the member a fixed name");
    if (klass.is_library && definition.is_readonly())
      klass.members[name].text = program_.names.intern(string_value(definition.value().source()));
    if (!is_method && (!definition.is_static() || klass.is_repeated)) continue;
    Member& member = (definition.is_static() ? klass.statics : klass.members)[name];
    if (!is_method) {
      member.global = static_cast<uint32_t>(program_.globals.size());
      program_.globals.push_back(klass.name + "." + program_.names.utf8(name));
      continue;
    }
    Function* method = function_of(*module_, function);
    method->owner = klass.name;
    const MemberRole role = definition.role();
    (role == MemberRole::Getter   ? member.getter
     : role == MemberRole::Setter ? member.setter
                                  : member.method) = method;
  }
  const auto added = extensions_.statics.find({module_, node.span()});
  if (added == extensions_.statics.end()) return;
  for (const std::u16string& name : added->second)
    klass.statics[program_.names.intern(name)].global = lazy_global(klass.name + "." + to_utf8(name));
}

// The hidden property under which a repeated class, and each that extends it, has its environment.
Name Lowerer::scope_link(const Class& klass) {
  size_t depth = 0;
  for (const Class* base = klass.base; base != nullptr; base = base->base) ++depth;
  return program_.names.hidden("scope " + std::to_string(depth));
}

Var Lowerer::class_value(const Class& klass, ast::Class node) {
  if (!klass.is_repeated) return class_ref(&klass);
  const bool inherits = klass.base != nullptr && klass.base->is_repeated;
  const Var base = inherits ? expression(node.super_class()) : constant(kUndefined);
  Instr instr = {
      .op = Op::NewClosure,
      .args = {base, innermost_environment() != 0 ? innermost_environment() : constant(kUndefined)},
      .klass = &klass,
      .keys = {program_.base_link, scope_link(klass)}};
  for (const Class* older = klass.base; older != nullptr && older->is_repeated; older = older->base) {
    instr.keys.push_back(scope_link(*older));
    instr.args.push_back(get(base, scope_link(*older)));
  }
  const Var made = value(std::move(instr));
  if (inherits) append({.op = Op::Assign, .args = {made, base}});
  if (node.name()) store_variable(node.name(), made, true);
  class_values_[&klass] = {frame_, made};
  return made;
}

Var Lowerer::lower_class(ast::Class node, std::string_view name) {
  Class& klass = *class_of(*module_, node);
  if (klass.name.empty()) klass.name = name;
  for (const Problem& obstacle : class_obstacles_[&klass]) stop_at(obstacle);
  const Var made = module_->is_prelude ? 0 : class_value(klass, node);
  lower_constructor(klass, node);
  for (const bool is_static : {false, true}) lower_member_search(klass, node, is_static);
  lower_setter_search(klass, node);
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    if (item.is<ast::StaticBlock>()) statements(item.as<ast::Block>().body());
    const auto definition = item.try_as<ast::Member>();
    if (!definition || definition.is_abstract() || definition.is_declare()) continue;
    if (definition.role() == MemberRole::Constructor) continue;
    const Name key = property_name(definition.key(), definition.computed());
    if (item.is<ast::MethodDefinition>()) {
      const auto function = definition.value().as<ast::Function>();
      if (function.body()) lower_function(function, program_.names.utf8(key));
    } else if (definition.is_static()) {
      const Var initial = definition.value() ? expression(definition.value(), program_.names.utf8(key))
                                             : constant(kUndefined);
      if (klass.is_repeated) {
        set(made, key, initial);
      } else {
        append({.op = Op::StoreGlobal, .args = {initial}, .index = klass.statics[key].global});
      }
    }
  }
  return made;
}

Var Lowerer::super_call(ast::CallExpression node) {
  const Node owner = enclosing_class(node);
  const Class* base = class_of(*module_, owner)->base;
  if (base == nullptr) return constant(kUndefined);
  const Var self = load_this(node.callee());
  finish_call({.op = Op::Call, .args = {function_ref(base->constructor), self}}, node.arguments());
  initialize_fields(owner.as<ast::Class>(), self);
  return self;
}

const Member* Lowerer::inherited_member(ast::MemberExpression node) {
  const Node owner = enclosing_class(node);
  const Class* base = owner ? class_of(*module_, owner)->base : nullptr;
  Node definition = node;
  while (definition && !definition.is<ast::Member>()) definition = module_->semantic.parent(definition);
  const bool is_static = definition && definition.as<ast::Member>().is_static();
  const Name name = property_name(node.property(), node.computed());
  const Member* found = base != nullptr ? base->find(name, is_static) : nullptr;
  return found != nullptr || !owner || is_static ? found
                                                 : program_.library_class("Object")->find(name, false);
}

Var Lowerer::super_member(ast::MemberExpression node) {
  const Member* found = inherited_member(node);
  if (found != nullptr && found->method != nullptr) return function_ref(found->method);
  if (found != nullptr && found->getter != nullptr)
    return value({.op = Op::Call, .args = {function_ref(found->getter), load_this(node.object())}});
  return unsupported(node, "`super` with anything but an inherited method or getter is", "use `this`");
}

}  // namespace silt::native
