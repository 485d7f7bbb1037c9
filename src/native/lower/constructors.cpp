// Constructors, and which fields they set before anything can see them undefined.

#include <algorithm>

#include "native/lower/constructs.h"

namespace silt::native::lowering {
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

// The library's `readonly` fields stand for what instances inherit.
std::vector<ast::PropertyDefinition> instance_fields(const Context& cx, ast::Class node) {
  const bool needs_value =
      !cx.module->is_prelude && !cx.module->is_javascript && !cx.modules.settings().defines_fields;
  std::vector<ast::PropertyDefinition> fields;
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto field = item.try_as<ast::PropertyDefinition>();
    if (!field || field.is_static() || field.is_declare() || field.is_abstract()) continue;
    if (cx.module->is_prelude && field.is_readonly()) continue;
    if (field.value() || !needs_value || field.key().is<ast::PrivateIdentifier>()) fields.push_back(field);
  }
  return fields;
}

// Whether running `node` might read a field that is not set yet, or skip the rest of the constructor.
bool leaks_this(Context& cx, Node node, const Class& klass) {
  if (node.is<ast::ThisExpression, ast::ReturnStatement>()) return true;
  if (const auto access = node.try_as<ast::MemberExpression>()) {
    if (access.object().is<ast::Super>()) return true;
    if (access.object().is<ast::ThisExpression>() && !access.computed()) {
      const auto field =
          std::ranges::find(klass.fields, property_name(cx, access.property(), false), &Class::Field::name);
      const auto caller = cx.module->semantic.parent(node).try_as<ast::CallExpression>();
      return field == klass.fields.end() || !field->definite || (caller && caller.callee() == node);
    }
  }
  bool leaks = false;
  if (node.is<ast::Function>() && !captures(cx).this_is_captured(enclosing_class(cx, node))) return false;
  node.for_each_child([&](Node child) { leaks = leaks || leaks_this(cx, child, klass); });
  return leaks;
}

bool is_super_call(Node node) {
  return node.is<ast::CallExpression>() && node.as<ast::CallExpression>().callee().is<ast::Super>();
}

// Whether code uses the object that is being made, other than in a function that it defines.
bool needs_this(Node node) {
  if (node.is<ast::ThisExpression, ast::Super, ast::ReturnStatement>()) return true;
  bool found = false;
  if (!node.is<ast::Function, ast::Class>())
    node.for_each_child([&](Node child) { found = found || needs_this(child); });
  return found;
}

// Whether a derived class's constructor calls `super` on every path, and first.
bool calls_super_first(ast::Function constructor) {
  if (std::ranges::any_of(constructor.params(), needs_this)) return false;
  for (const Node statement : constructor.body().as<ast::Block>().body()) {
    const auto plain = statement.try_as<ast::ExpressionStatement>();
    if (plain && is_super_call(plain.expression()))
      return std::ranges::none_of(plain.expression().as<ast::CallExpression>().arguments(), needs_this);
    if (needs_this(statement)) return false;
  }
  return false;
}

void forward_to_base(Context& cx, const Class& klass) {
  Function& function = *cx.frame->function;
  const auto [count, has_rest] = cx.known.constructor_arity[&klass];
  Instr instr = {.op = Op::Call, .args = {function_ref(cx, klass.base->constructor), function.receiver}};
  if (has_rest) {
    instr.variant = Variant::Spread;
    function.rest = variable(cx, "rest");
    instr.args.push_back(value(cx, {.op = Op::Rest, .args = {function.rest}}));
  }
  for (size_t index = 0; !has_rest && index < count; ++index)
    instr.args.push_back(function.params.emplace_back(variable(cx)));
  value(cx, std::move(instr));
}

}  // namespace

void find_definite_fields(Context& cx, Class& klass, ast::Class node) {
  klass.leaks_this = klass.base != nullptr && klass.base->leaks_this;
  // An accessor here takes over what the base's constructor assigns, and so sees the unfinished object.
  const auto is_taken_over = [&](const Class::Field& field) {
    const auto own = klass.members.find(field.name);
    return !field.declared && own != klass.members.end() && own->second.method == nullptr;
  };
  if (std::erase_if(klass.fields, is_taken_over) != 0) {
    klass.leaks_this = true;
    for (Class::Field& field : klass.fields) field.definite = field.name == cx.program.class_link;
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
      klass.leaks_this |= klass.find(name, false) != nullptr || cx.program.names.is_hidden(name);
      if (!klass.leaks_this) field = klass.fields.insert(field, {.name = name, .declared = false});
    }
    if (!klass.leaks_this && field >= klass.fields.begin() + static_cast<std::ptrdiff_t>(inherited))
      field->definite = true;
  };
  for (const ast::Identifier name : parameter_properties(node)) {
    declare(cx.program.names.intern(name.name()));
    define(cx.program.names.intern(name.name()));
  }
  for (const auto field : instance_fields(cx, node))
    declare(property_name(cx, field.key(), field.computed()));
  for (const auto field : instance_fields(cx, node)) {
    if (!field.value()) continue;
    const bool leaks = leaks_this(cx, field.value(), klass);
    klass.leaks_this |= leaks;
    leaks_early |= leaks && !field.value().is<ast::Function>();
    define(property_name(cx, field.key(), field.computed()));
  }
  for (Class::Field& field : std::span(klass.fields).subspan(inherited))
    field.late = leaks_early && !klass.is_library && !cx.program.names.is_hidden(field.name);
  const ast::Function constructor = explicit_constructor(node);
  if (!constructor) return;
  for (const Node param : constructor.params()) klass.leaks_this |= leaks_this(cx, param, klass);
  for (const Node statement : constructor.body().as<ast::Block>().body()) {
    const auto plain = statement.try_as<ast::ExpressionStatement>();
    const auto assignment = (plain ? plain.expression() : statement).try_as<ast::AssignmentExpression>();
    const bool sets_field = assignment && assignment.op() == Operator::Assign && own_field(assignment.left());
    klass.leaks_this |= leaks_this(cx, sets_field ? assignment.right() : statement, klass);
    if (sets_field) define(property_name(cx, own_field(assignment.left()).property(), false));
  }
}

void initialize_fields(Context& cx, ast::Class node, Var self) {
  const Class& klass = *class_of(cx, *cx.module, node);
  for (const ast::Identifier name : parameter_properties(node))
    append(cx, {.op = Op::Set,
                .args = {self, load_identifier(cx, name)},
                .name = cx.program.names.intern(name.name())});
  for (const auto field : instance_fields(cx, node)) {
    const Override span(cx.span, field.span());
    const Name name = property_name(cx, field.key(), field.computed());
    const bool redeclared =
        klass.base != nullptr &&
        std::ranges::find(klass.base->fields, name, &Class::Field::name) != klass.base->fields.end();
    const bool is_late = std::ranges::find(klass.fields, name, &Class::Field::name)->late;
    if (!field.value() && !redeclared && !is_late) continue;
    const Var initial = field.value()
                            ? expression(cx, field.value(),
                                         cx.program.names.is_private(name) ? identifier_name(field.key())
                                                                           : cx.program.names.utf8(name))
                            : constant(cx, kUndefined);
    append(cx, {.op = Op::Set, .args = {self, initial}, .name = name});
  }
}

void lower_constructor(Context& cx, Class& klass, ast::Class node) {
  Function& function = *klass.constructor;
  function.name = "constructor";
  function.owner = klass.name;
  with_frame(cx, &function, node, [&] {
    if (function.receiver == 0) function.receiver = variable(cx, "this");
    const ast::Function written = explicit_constructor(node);
    bind_params(cx, written);
    if (!written && klass.base != nullptr) forward_to_base(cx, klass);
    if (!written || klass.base == nullptr) initialize_fields(cx, node, function.receiver);
    if (!written) return;
    if (klass.base != nullptr && !klass.is_library && !calls_super_first(written))
      unsupported(cx, written, "a constructor that may use `this` before `super()` is",
                  "call `super()` first, in a statement of its own");
    hoist_vars(cx, written.body());
    statements(cx, written.body().as<ast::Block>().body());
  });
}

}  // namespace silt::native::lowering
