// Classes: their tables of members, and `super`.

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

Class* Lowerer::class_of(const Module& module, Node declaration) {
  Class*& known = classes_[{&module, declaration.id()}];
  if (known != nullptr) return known;
  const Override current(module_, &module);
  const auto node = declaration.as<ast::Class>();
  Class& klass = *(known = &program_.classes.emplace_back());
  if (node.name()) klass.name = node.name().as<ast::Identifier>().name();
  klass.is_library = module.is_prelude;
  if (klass.is_library) program_.library_classes[klass.name] = &klass;
  if (node.super_class()) {
    const Class* base = static_class(node.super_class());
    const bool is_primitive =
        base != nullptr && base->is_library && !klass.is_library &&
        (base->find(program_.names.intern("__new"), true) != nullptr || base->name == "String");
    if (base == nullptr || base->extends(&klass)) {
      unsupported(node.super_class(), "extending anything but a named class is",
                  "keep the value in a field instead");
    } else if (is_primitive) {
      unsupported(node.super_class(), "extending `" + base->name + "` is",
                  "keep the value in a field instead");
    } else {
      klass.base = base;
      klass.fields = base->fields;
      constructor_arity_[&klass] = constructor_arity_[base];
    }
  }
  klass.constructor = function_of(module, node);
  klass.statics[program_.constructor].method = klass.constructor;
  declare_members(klass, node);
  find_definite_fields(klass, node);
  return &klass;
}

void Lowerer::declare_members(Class& klass, ast::Class node) {
  if (!node.decorators().empty())
    unsupported(node.decorators().front(), "decorators are", "call the function yourself");
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto definition = item.try_as<ast::Member>();
    if (!definition || definition.is_abstract() || definition.is_declare()) continue;
    if (!definition.decorators().empty() || item.is<ast::AccessorProperty>())
      unsupported(item, "decorators and `accessor` are", "write a plain method or field");
    const auto function = definition.value().try_as<ast::FunctionExpression>();
    const bool is_method = item.is<ast::MethodDefinition>();
    if (is_method && !function.body()) continue;
    if (definition.role() == MemberRole::Constructor) {
      const std::vector<Node> params = value_params(function);
      constructor_arity_[&klass] = {params.size(), !params.empty() && params.back().is<ast::RestElement>()};
      continue;
    }
    const Name name = property_name(definition.key(), definition.computed());
    if (name == 0) unsupported(definition.key(), "a computed member name is", "give the member a fixed name");
    if (!is_method && !definition.is_static()) continue;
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
}

Var Lowerer::lower_class(ast::Class node, std::string_view name) {
  Class& klass = *class_of(*module_, node);
  if (klass.name.empty()) klass.name = name;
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
      if (!captures().runs_once(node))
        unsupported(item, "a static field of a class inside a function or loop is",
                    "move the class to the top level");
      const Var initial = definition.value() ? expression(definition.value(), program_.names.utf8(key))
                                             : constant(kUndefined);
      append({.op = Op::StoreGlobal, .args = {initial}, .index = klass.statics[key].global});
    }
  }
  return module_->is_prelude ? 0 : class_ref(&klass);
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
