// Idioms that mention what silt does not have as values, and literals that the library makes.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {

bool Lowerer::is_host_name(Node node, std::string_view name) const {
  return node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == name &&
         (module_->is_prelude || is_ambient(*module_, node));
}

Var Lowerer::is_instance(Var operand, std::string_view library_class) {
  return value(
      {.op = Op::InstanceOf, .args = {operand, load_binding(modules_.find_global(library_class), {})}});
}

// `Object.defineProperty(object, "name", descriptor)`, which then touches only that property's type. None for
// other calls.
Var Lowerer::define_named_property(ast::CallExpression node) {
  const auto callee = node.callee().try_as<ast::MemberExpression>();
  const NodeList arguments = node.arguments();
  if (!callee || !is_host_name(callee.object(), "Object") || callee.property().source() != "defineProperty" ||
      arguments.size() != 3 || !arguments[1].is<ast::StringLiteral>())
    return 0;
  const Name name = property_name(arguments[1], true);
  if (program_.names.text(name).empty() || program_.names.text(name)[0] <= '9') return 0;
  const Var object = expression(arguments[0]);
  set(object, name, call_library("__property", {object, string(name), expression(arguments[2])}));
  return object;
}

// `globalThis.name`, which is undefined if the library lacks it. None for other members.
Var Lowerer::global_member(ast::MemberExpression node) {
  if (!is_host_name(unwrap(node.object()), "globalThis") || node.computed()) return 0;
  const std::string_view name = node.property().source();
  const Binding binding =
      name.starts_with("__") || name.starts_with("silt_") ? Binding{} : modules_.find_global(name);
  return binding ? load_binding(binding, node) : constant(kUndefined);
}

// Each evaluation makes a new object, but the pattern is compiled once.
Var Lowerer::regular_expression(Node node) {
  const std::string_view raw = node.source();
  const std::string_view pattern = raw.substr(1, raw.rfind('/') - 1);
  const std::string_view letters = raw.substr(raw.rfind('/') + 1);
  const Var source = string(program_.names.intern(pattern));
  const Var flags = string(program_.names.intern(letters));
  const bool has_properties = letters.find_first_of("uv") != letters.npos &&
                              (pattern.find("\\p") != pattern.npos || pattern.find("\\P") != pattern.npos);
  const Var code = once(lazy_global("pattern"), [&] {
    return call_library(has_properties ? "__compilePattern" : "__compilePlainPattern", {source, flags});
  });
  const Var has_names = constant(pattern.find("(?<") != pattern.npos ? kTrue : kFalse);
  return call_library("__regExp", {source, flags, code, has_names});
}

// `require.main === module`. None for other comparisons.
Var Lowerer::entry_test(ast::BinaryExpression node) {
  const auto access = node.left().try_as<ast::MemberExpression>();
  if (node.op() != Operator::StrictEqual || !access || !is_host_name(access.object(), "require") ||
      access.property().source() != "main" || !is_host_name(node.right(), "module"))
    return 0;
  return constant(module_ == modules_.ordered().back() ? kTrue : kFalse);
}

// A method borrowed as in `Object.prototype.hasOwnProperty`. None for other members.
Var Lowerer::borrowed_method(ast::MemberExpression node) {
  const auto prototype = node.object().try_as<ast::MemberExpression>();
  if (!prototype || node.computed() || prototype.computed() || prototype.property().source() != "prototype")
    return 0;
  const Class* klass = static_class(prototype.object());
  const Member* member =
      klass != nullptr ? klass->find(property_name(node.property(), false), false) : nullptr;
  return member != nullptr && member->method != nullptr ? function_ref(member->method) : 0;
}

Var Lowerer::tagged_template(ast::TaggedTemplateExpression node) {
  const auto access = node.tag().try_as<ast::MemberExpression>();
  const bool is_raw =
      access && is_host_name(access.object(), "String") && access.property().source() == "raw";
  if (is_raw) return template_literal(node.quasi().as<ast::TemplateLiteral>(), true);
  Instr call = {.op = Op::Call, .args = {0, 0}};
  if (access && !static_binding(access) && !access.object().is<ast::Super>()) {
    const Reference method = reference(access);
    call.name = method.name;
    call.args = {load(method), method.object};
  } else {
    call.args[0] = expression(node.tag());
  }
  const NodeList parts = node.quasi().as<ast::TemplateLiteral>().parts();
  const auto texts = [&](bool is_cooked) {
    Instr array = {.op = Op::NewArray};
    for (const Node part : parts)
      if (part.is<ast::TemplateElement>())
        array.args.push_back(
            string(program_.names.intern(is_cooked ? cook(part.source()) : raw_value(part.source()))));
    return value(std::move(array));
  };
  call.args.push_back(once(lazy_global("template"), [&] {
    return call_library("__template", {texts(true), texts(false)});
  }));
  for (const Node part : parts)
    if (!part.is<ast::TemplateElement>()) call.args.push_back(expression(part));
  return value(std::move(call));
}

Var Lowerer::meta_property(Node node) {
  if (!node.source().starts_with("new"))
    return unsupported(node, "`import.meta` is", "take paths from process.argv");
  if (!frame_->node.is<ast::Class>())
    return unsupported(node, "`new.target` outside a constructor is", "use a class");
  return get(load_this(node), program_.names.intern("constructor"));
}

}  // namespace silt::native
