// Constructors, and which fields they set before anything can see them undefined.

#include "native/lower/lowerer.h"

namespace silt::native {
namespace {

ast::Function explicit_constructor(ast::Class node) {
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto method = item.try_as<ast::MethodDefinition>();
    if (method && method.role() == MemberRole::Constructor && method.value().as<ast::Function>().body())
      return method.value().as<ast::Function>();
  }
  return node.try_as<ast::Function>();
}

std::vector<ast::Identifier> parameter_properties(ast::Class node) {
  std::vector<ast::Identifier> names;
  for (const Node param : value_params(explicit_constructor(node))) {
    if (!param.is<ast::TSParameterProperty>()) continue;
    Node name = param.as<ast::TSParameterProperty>().parameter();
    if (name.is<ast::AssignmentPattern>()) name = name.as<ast::AssignmentPattern>().left();
    if (name.is<ast::Identifier>()) names.push_back(name.as<ast::Identifier>());
  }
  return names;
}

// The `this.name` that a node is.
ast::MemberExpression own_field(Node node) {
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || (access.object().is<ast::ThisExpression>() && !access.computed())) return access;
  return access.object().try_as<ast::ThisExpression>().try_as<ast::MemberExpression>();
}

}  // namespace

// The library's `readonly` fields stand for what instances inherit.
std::vector<ast::PropertyDefinition> Lowerer::instance_fields(ast::Class node) const {
  const bool needs_value =
      !module_->is_prelude && !module_->is_javascript && !modules_.settings().defines_fields;
  std::vector<ast::PropertyDefinition> fields;
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto field = item.try_as<ast::PropertyDefinition>();
    if (!field || field.is_static() || field.is_declare() || field.is_abstract()) continue;
    if (module_->is_prelude && field.is_readonly()) continue;
    if (field.value() || !needs_value || field.key().is<ast::PrivateIdentifier>()) fields.push_back(field);
  }
  return fields;
}

// Whether running `node` might read a field that is not set yet, or skip the rest of the constructor.
bool Lowerer::leaks_this(Node node, const Class& klass) {
  if (node.is<ast::ThisExpression, ast::ReturnStatement>()) return true;
  if (const auto access = node.try_as<ast::MemberExpression>()) {
    if (access.object().is<ast::Super>()) return true;
    if (access.object().is<ast::ThisExpression>() && !access.computed()) {
      const auto field =
          std::ranges::find(klass.fields, property_name(access.property(), false), &Class::Field::name);
      const auto caller = module_->semantic.parent(node).try_as<ast::CallExpression>();
      return field == klass.fields.end() || !field->definite || (caller && caller.callee() == node);
    }
  }
  bool leaks = false;
  if (node.is<ast::Function>() && !captures().this_is_captured(enclosing_class(node))) return false;
  node.for_each_child([&](Node child) { leaks = leaks || leaks_this(child, klass); });
  return leaks;
}

void Lowerer::find_definite_fields(Class& klass, ast::Class node) {
  klass.leaks_this = klass.base != nullptr && klass.base->leaks_this;
  // An accessor here takes over what the base's constructor assigns, and so sees the unfinished object.
  const auto is_taken_over = [&](const Class::Field& field) {
    const auto own = klass.members.find(field.name);
    return !field.declared && own != klass.members.end() && own->second.method == nullptr;
  };
  if (std::erase_if(klass.fields, is_taken_over) != 0) {
    klass.leaks_this = true;
    for (Class::Field& field : klass.fields) field.definite = field.name == program_.class_link;
  }
  bool leaks_early = klass.leaks_this && !klass.base->is_library;
  const size_t inherited = klass.fields.size();
  const auto declare = [&](Name name) {
    if (std::ranges::find(klass.fields, name, &Class::Field::name) == klass.fields.end())
      klass.fields.push_back({name});
  };
  const auto define = [&](Name name) {
    auto field = std::ranges::find(klass.fields, name, &Class::Field::name);
    if (field == klass.fields.end()) {
      klass.leaks_this |= klass.find(name, false) != nullptr || program_.names.is_hidden(name);
      if (!klass.leaks_this) field = klass.fields.insert(field, {.name = name, .declared = false});
    }
    if (!klass.leaks_this && field >= klass.fields.begin() + static_cast<std::ptrdiff_t>(inherited))
      field->definite = true;
  };
  for (const ast::Identifier name : parameter_properties(node)) {
    declare(program_.names.intern(name.name()));
    define(program_.names.intern(name.name()));
  }
  for (const auto field : instance_fields(node)) declare(property_name(field.key(), field.computed()));
  for (const auto field : instance_fields(node)) {
    if (!field.value()) continue;
    const bool leaks = leaks_this(field.value(), klass);
    klass.leaks_this |= leaks;
    leaks_early |= leaks && !field.value().is<ast::Function>();
    define(property_name(field.key(), field.computed()));
  }
  for (Class::Field& field : std::span(klass.fields).subspan(inherited))
    field.late = leaks_early && !klass.is_library && !program_.names.is_hidden(field.name);
  const ast::Function constructor = explicit_constructor(node);
  if (!constructor) return;
  for (const Node param : constructor.params()) klass.leaks_this |= leaks_this(param, klass);
  for (const Node statement : constructor.body().as<ast::Block>().body()) {
    const auto plain = statement.try_as<ast::ExpressionStatement>();
    const auto assignment = (plain ? plain.expression() : statement).try_as<ast::AssignmentExpression>();
    const bool sets_field = assignment && assignment.op() == Operator::Assign && own_field(assignment.left());
    klass.leaks_this |= leaks_this(sets_field ? assignment.right() : statement, klass);
    if (sets_field) define(property_name(own_field(assignment.left()).property(), false));
  }
}

void Lowerer::initialize_fields(ast::Class node, Var self) {
  const Class& klass = *class_of(*module_, node);
  for (const ast::Identifier name : parameter_properties(node))
    append(
        {.op = Op::Set, .args = {self, load_identifier(name)}, .name = program_.names.intern(name.name())});
  for (const auto field : instance_fields(node)) {
    const Override span(span_, field.span());
    const Name name = property_name(field.key(), field.computed());
    const bool redeclared =
        klass.base != nullptr &&
        std::ranges::find(klass.base->fields, name, &Class::Field::name) != klass.base->fields.end();
    const bool is_late = std::ranges::find(klass.fields, name, &Class::Field::name)->late;
    if (!field.value() && !redeclared && !is_late) continue;
    const Var initial =
        field.value() ? expression(field.value(), program_.names.utf8(name)) : constant(kUndefined);
    append({.op = Op::Set, .args = {self, initial}, .name = name});
  }
}

void Lowerer::forward_to_base(const Class& klass) {
  Function& function = *frame_->function;
  const auto [count, has_rest] = constructor_arity_[&klass];
  Instr instr = {.op = Op::Call, .args = {function_ref(klass.base->constructor), function.receiver}};
  if (has_rest) {
    instr.variant = Variant::Spread;
    function.rest = variable("rest");
    instr.args.push_back(value({.op = Op::Rest, .args = {function.rest}}));
  }
  for (size_t index = 0; !has_rest && index < count; ++index)
    instr.args.push_back(function.params.emplace_back(variable()));
  value(std::move(instr));
}

void Lowerer::lower_constructor(Class& klass, ast::Class node) {
  Function& function = *klass.constructor;
  function.name = "constructor";
  function.owner = klass.name;
  with_frame(&function, node, [&] {
    if (function.receiver == 0) function.receiver = variable("this");
    const ast::Function written = explicit_constructor(node);
    bind_params(written);
    if (!written && klass.base != nullptr) forward_to_base(klass);
    if (!written || klass.base == nullptr) initialize_fields(node, function.receiver);
    if (!written) return;
    hoist_vars(written.body());
    statements(written.body().as<ast::Block>().body());
  });
}

}  // namespace silt::native
