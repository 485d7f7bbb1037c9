// Classes. One has a scope for itself, its prototype, its computed keys and the code that sets up an
// instance.

#include <algorithm>

#include "native/general/context.h"
#include "native/general/decorators.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// The name of a variable that belongs to a node.
std::string name_for(std::string_view what, Node node) {
  return std::string(what) + " " + std::to_string(node.start());
}

// Those that exist when the program runs.
std::vector<Node> members_of(ast::Class node) {
  std::vector<Node> members;
  for (const Node item : node.body().as<ast::ClassBody>().members()) {
    const auto member = item.try_as<ast::Member>();
    const bool is_signature = item.is<ast::MethodDefinition>() && !member.value().as<ast::Function>().body();
    if (item.is<ast::StaticBlock>() ||
        (member && !member.is_abstract() && !member.is_declare() && !is_signature))
      members.push_back(item);
  }
  return members;
}

bool is_private(Node item) {
  return item.is<ast::Member>() && item.as<ast::Member>().key().is<ast::PrivateIdentifier>();
}

bool is_field(Node item) { return item.is<ast::PropertyDefinition, ast::AccessorProperty>(); }

// The library's `readonly` fields stand for what instances inherit.
bool is_instance_field(const Context& cx, Node item) {
  const auto field = item.try_as<ast::Member>();
  return is_field(item) && !field.is_static() &&
         !(cx.in_library() && (field.is_readonly() || field.computed()));
}

bool is_private_method(Node item) {
  return item.is<ast::MethodDefinition>() && is_private(item) && !item.as<ast::Member>().is_static();
}

bool sets_up_instances(const Context& cx, const std::vector<Node>& members) {
  return std::ranges::any_of(members, [&](Node item) {
    return is_instance_field(cx, item) || is_private_method(item) || is_decorated(item);
  });
}

Node declaring_class(const Context& cx, Node name) {
  const std::string wanted = identifier_name(name);
  for (Node outer = name; outer; outer = cx.semantic().parent(outer)) {
    const auto body = outer.try_as<ast::ClassBody>();
    const auto declares = [&](Node item) {
      return is_private(item) && identifier_name(item.as<ast::Member>().key()) == wanted;
    };
    if (body && std::ranges::any_of(body.members(), declares)) return cx.semantic().parent(body);
  }
  return name;
}

bool is_evaluated_once(const Context& cx, Node klass) {
  for (Node outer = cx.semantic().parent(klass); outer; outer = cx.semantic().parent(outer))
    if (outer.is<ast::Function, ast::ClassBody, ast::ForStatement, ast::ForEach, ast::WhileStatement,
                 ast::DoWhileStatement>())
      return false;
  return true;
}

Operand class_value(Context& cx, Node klass) {
  if (!cx.in_library()) return load_named(cx, name_for("class", klass));
  return load_library(cx, klass.as<ast::Class>().name().source());
}

void define_field(Context& cx, const Operand& object, ast::Member field) {
  const bool assigns = !cx.in_library() && !cx.module->is_javascript &&
                       !cx.modules.settings().defines_fields && !is_private(field);
  if (assigns && !field.value() && !field.is<ast::AccessorProperty>()) return;
  const Key key =
      field.computed() ? Key{load_named(cx, name_for("key", field))} : key_of(cx, field.key(), false);
  Operand value;
  if (field.value())
    value =
        key.name ? expression(cx, field.value(), *key.name) : expression_named(cx, field.value(), key.value);
  const auto klass = cx.frame->home.as<ast::Class>();
  const Operand position = number(field.start());
  if (is_decorated(field)) value = tell_decorations(cx, klass, "__initialValue", {position, object, value});
  if (!field.is<ast::AccessorProperty>())
    assigns ? store(cx, {field, object, key}, value) : define_property(cx, object, key, value);
  if (is_decorated(field)) tell_decorations(cx, klass, "__afterField", {position, object});
}

// The frame of code in a class that runs as a method of `this`.
Frame initializer_frame(const Context& cx, Node klass, const std::vector<Node>& items, bool is_static) {
  Frame frame = {.uses = {.receiver = true}, .home = klass, .is_static = is_static};
  for (const Node item : items) {
    if (!is_static && !is_instance_field(cx, item)) continue;
    const Node code = item.is<ast::StaticBlock>() ? item : item.as<ast::Member>().value();
    const Uses uses = uses_of(*cx.module, code);
    frame.uses.in_arrow |= code.is<ast::ArrowFunctionExpression>();
    frame.uses.target |= uses.target;
    frame.uses.in_arrow |= uses.in_arrow;
    frame.uses.handlers |= uses.handlers;
  }
  return frame;
}

void initialize_instance(Context& cx, ast::Class klass, const std::vector<Node>& members,
                         const Operand& object) {
  for (const Node item : members) {
    if (!item.is<ast::MethodDefinition>() || item.as<ast::Member>().role() != MemberRole::Constructor)
      continue;
    for (const Node param : item.as<ast::Member>().value().as<ast::Function>().params()) {
      if (!param.is<ast::TSParameterProperty>()) continue;
      Node name = param.as<ast::TSParameterProperty>().parameter();
      if (name.is<ast::AssignmentPattern>()) name = name.as<ast::AssignmentPattern>().left();
      const Operand value = load_symbol(cx, *cx.module, cx.semantic().symbol_of(name),
                                        item.as<ast::Member>().value().as<ast::Function>().body());
      store(cx, {param, object, key_of(cx, name, false)}, value);
    }
  }
  if (!sets_up_instances(cx, members)) return;
  const std::string self = cx.in_library() ? "0" : load_named(cx, name_for("fields", klass)).text;
  statement_of(cx, function_name(cx, *cx.module, klass.body()), {self, object.text, "0, NULL, 0"});
}

std::vector<Node> all_members(Context& cx, ast::Class klass) {
  return cx.in_library() ? cx.classes.at(klass.id()).definitions : members_of(klass);
}

void construct_base(Context& cx, ast::Class klass, const std::string& arguments) {
  const std::string receiver = cx.in_library() ? "receiver" : "SILT_HOLE";
  const Operand object = evaluate(
      cx, c_call("silt_construct_base",
                 {class_value(cx, klass).text, receiver, arguments, load_named(cx, "new.target").text}));
  line(cx, "if (" + load_named(cx, "this").text + " != SILT_HOLE) silt_throw_second_super();");
  store_named(cx, "this", object);
  initialize_instance(cx, klass, all_members(cx, klass), object);
}

// What a call without `new` does, and what `new` does if a class of the library makes its objects itself.
void check_target(Context& cx, ast::Class klass) {
  const auto forward = [&](std::string_view method, const std::string& receiver) {
    const Node found =
        cx.in_library() ? find_library_member(cx, klass, method, true) : cx.module->tree[NodeId{}];
    return found ? "return " + c_call(reach_method(cx, found), {"0", receiver, "count, arguments, 0"}) + ";"
                 : "";
  };
  const std::string call = forward("__call", "self");
  if (!call.empty() || !cx.in_library() || !is_callable_base(cx, klass))
    line(cx, "if (!target) " + (call.empty() ? "silt_throw_without_new(self);" : call));
  if (const std::string make = forward("__new", "target"); !make.empty()) line(cx, make);
}

std::vector<Synthetic> variables_of(const Context& cx, ast::Class node, const std::vector<Node>& members) {
  std::vector<Synthetic> variables = {
      {name_for("class", node)}, {home_name(node)}, {name_for("fields", node)}, {name_for("methods", node)}};
  if (std::string name = decorations_name(node); !name.empty()) variables.push_back({std::move(name)});
  std::set<std::string> private_names;
  for (const Node item : members) {
    if (item.is<ast::PropertyDefinition>() && item.as<ast::Member>().computed())
      variables.push_back({name_for("key", item)});
    if (is_private(item) && !is_evaluated_once(cx, node))
      private_names.insert(identifier_name(item.as<ast::Member>().key()));
  }
  for (const std::string& name : private_names) variables.push_back({name_for(name, node)});
  return variables;
}

void define_members(Context& cx, ast::Class node, const std::vector<Node>& members) {
  if (std::ranges::any_of(members, is_private_method))
    store_named(cx, name_for("methods", node), {"silt_new_dictionary(SILT_NULL)"});
  for (const Node item : members) {
    const auto member = item.try_as<ast::Member>();
    if (!member || member.role() == MemberRole::Constructor) continue;
    const std::string holder = member.is_static()        ? name_for("class", node)
                               : is_private_method(item) ? name_for("methods", node)
                                                         : home_name(node);
    if (item.is<ast::MethodDefinition>()) {
      define_method(cx, load_named(cx, holder), item, node, false);
    } else if (member.computed() && item.is<ast::PropertyDefinition>()) {
      store_named(cx, name_for("key", item), key_of(cx, member.key(), true).value);
    }
    if (is_decorated(item)) add_decoration(cx, node, member, load_named(cx, holder));
  }
  if (!sets_up_instances(cx, members)) return;
  define_fields(cx, node, members);
  store_named(
      cx, name_for("fields", node),
      make_closure(cx, code_row(cx, function_name(cx, *cx.module, node.body()), "", 0, "SILT_METHOD")));
}

void run_statics(Context& cx, ast::Class node, const std::vector<Node>& members, const Operand& klass) {
  for (const Node item : members) {
    const bool is_block = item.is<ast::StaticBlock>();
    if (!is_block && !(is_field(item) && item.as<ast::Member>().is_static())) continue;
    Frame frame = initializer_frame(cx, node, {item}, true);
    frame.is_cold = cx.frame->is_cold && !is_block;
    const Operand code = synthetic_closure(cx, "static", std::move(frame), [&] {
      with_function_scope(cx, is_block ? item : node.body(), [&] {
        is_block ? statements(cx, item.as<ast::Block>().body())
                 : define_field(cx, load_this(cx), item.as<ast::Member>());
      });
    });
    statement_of(cx, "silt_call", {code.text, klass.text, "0, NULL"});
  }
}

}  // namespace

std::string home_name(Node home) { return name_for(home.is<ast::Class>() ? "prototype" : "home", home); }

Operand home_object(Context& cx) {
  const Frame& frame = *cx.frame;
  if (frame.is_static) return class_value(cx, frame.home);
  if (!cx.in_library()) return load_named(cx, home_name(frame.home));
  return evaluate(cx, c_call("silt_prototype_property", {class_value(cx, frame.home).text}));
}

// Each evaluation of a class has private names of its own.
bool has_fixed_private_key(const Context& cx, Node name) {
  return is_evaluated_once(cx, declaring_class(cx, name));
}

Operand private_key(Context& cx, Node name) {
  const Node klass = declaring_class(cx, name);
  if (!is_evaluated_once(cx, klass)) return load_named(cx, name_for(identifier_name(name), klass));
  return {cx.out.secret(identifier_name(name), "SILT_PRIVATE", name_for(cx.module->path, klass))};
}

std::string member_flags(MemberRole role, bool is_listed) {
  const std::string kind = role == MemberRole::Getter   ? "SILT_IS_GETTER"
                           : role == MemberRole::Setter ? "SILT_IS_SETTER"
                                                        : "0";
  return is_listed ? kind + " | SILT_IS_LISTED" : kind;
}

// For a method or an accessor of a class, or an accessor of an object literal.
void define_method(Context& cx, const Operand& object, Node member, Node home, bool is_listed) {
  const auto property = member.try_as<ast::Property>();
  const auto definition = member.try_as<ast::Member>();
  const MemberRole role = property ? property.role() : definition.role();
  const Key key = property ? key_of(cx, property.key(), property.computed())
                           : key_of(cx, definition.key(), definition.computed());
  const std::string prefix = role == MemberRole::Getter ? "get " : role == MemberRole::Setter ? "set " : "";
  const Operand method = closure(cx, (property ? property.value() : definition.value()).as<ast::Function>(),
                                 key.name ? prefix + *key.name : "",
                                 {.home = home, .is_static = definition && definition.is_static()});
  if (!key.name) statement_of(cx, "silt_name_function", {method.text, key.value.text, c_string(prefix)});
  statement_of(cx, "silt_define_member",
               {object.text, key.value.text, method.text, member_flags(role, is_listed)});
}

void define_fields(Context& cx, ast::Class node, const std::vector<Node>& members) {
  if (!sets_up_instances(cx, members)) return;
  write_function(cx, function_name(cx, *cx.module, node.body()), initializer_frame(cx, node, members, false),
                 [&] {
                   with_function_scope(cx, node.body(), [&] {
                     if (std::ranges::any_of(members, is_private_method))
                       statement_of(cx, "silt_add_private_methods",
                                    {"receiver", load_named(cx, name_for("methods", node)).text});
                     tell_decorations(cx, node, "__startInstance", {{"receiver"}});
                     for (const Node item : members)
                       if (is_instance_field(cx, item))
                         define_field(cx, {"receiver"}, item.as<ast::Member>());
                   });
                 });
}

// Returns the row of its code.
std::string define_constructor(Context& cx, ast::Class node, const std::vector<Node>& members,
                               const std::string& name) {
  auto written = cx.module->tree[NodeId{}].try_as<ast::Function>();
  for (const Node item : members)
    if (item.is<ast::MethodDefinition>() && item.as<ast::Member>().role() == MemberRole::Constructor)
      written = item.as<ast::Member>().value().as<ast::Function>();
  Frame frame = {.node = written,
                 .uses = uses_of(*cx.module, written),
                 .is_derived = static_cast<bool>(node.super_class()),
                 .klass = node,
                 .home = node};
  frame.uses.receiver = true;
  frame.uses.target |= frame.is_derived;
  const std::string function = cx.out.unique("new_" + name);
  const bool makes_object =
      frame.is_derived || (cx.in_library() && find_library_member(cx, node, "__new", true));
  write_function(cx, function, std::move(frame), [&] {
    check_target(cx, node);
    with_function_scope(cx, written, [&] {
      const bool has_properties = written && std::ranges::any_of(written.params(), [](Node param) {
                                    return param.is<ast::TSParameterProperty>();
                                  });
      if (has_properties) bind_parameters(cx, written);
      if (!node.super_class()) initialize_instance(cx, node, members, {"receiver"});
      if (written && !has_properties) bind_parameters(cx, written);
      if (written) statements(cx, written.body().as<ast::Block>().body());
      if (!written && node.super_class()) construct_base(cx, node, "count, arguments");
      leave_function(cx, {});
    });
  });
  return code_row(cx, function, name, arity_of(cx, written),
                  makes_object ? "SILT_DERIVED_CLASS" : "SILT_BASE_CLASS");
}

Operand super_call(Context& cx, ast::CallExpression node) {
  const std::string arguments = pass_arguments(cx, node.arguments());
  construct_base(cx, cx.frame->klass.as<ast::Class>(), arguments);
  return load_named(cx, "this");
}

Operand define_class(Context& cx, ast::Class node, const std::string& name) {
  const std::vector<Node> members = members_of(node);
  const std::vector<Synthetic> variables = variables_of(cx, node, members);
  const Override strict(cx.frame->is_strict, true);
  Operand klass;
  with_scope(cx, node, variables, [&] {
    for (const Synthetic& variable : variables)
      if (variable.name.starts_with('#'))
        store_named(
            cx, variable.name,
            {c_call("silt_new_symbol",
                    {text(cx, variable.name.substr(0, variable.name.find(' '))).text, "SILT_PRIVATE"})});
    start_decorations(cx, node);
    const std::string base = node.super_class() ? boxed(expression(cx, node.super_class())) : "SILT_HOLE";
    const std::string row =
        define_constructor(cx, node, members, node.name() ? identifier_name(node.name()) : name);
    const std::string code = cx.out.add_data("SiltCode", "code", "", row);
    klass =
        evaluate(cx, c_call("silt_new_class", {"&" + code, innermost_environment(cx), base, "SILT_HOLE"}));
    store_named(cx, name_for("class", node), klass);
    store_named(cx, home_name(node), {c_call("silt_prototype_property", {klass.text})});
    define_members(cx, node, members);
    const auto bind_after = [&](std::string_view step) {
      klass = tell_decorations(cx, node, step, {klass});
      if (node.name()) store_identifier(cx, node.name(), klass, true);
    };
    bind_after("__beforeStatics");
    run_statics(cx, node, members, klass);
    if (!decorations_name(node).empty()) bind_after("__afterStatics");
  });
  return klass;
}

}  // namespace silt::native::general
