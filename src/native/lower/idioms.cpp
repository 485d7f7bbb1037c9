// Idioms that mention what silt does not have as values, and literals that the library makes.

#include "native/literals.h"
#include "native/lower/constructs.h"

namespace silt::native::lowering {

bool is_host_name(const Context& cx, Node node, std::string_view name) {
  return node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == name &&
         (cx.module->is_prelude || is_ambient(*cx.module, node));
}

Var is_instance(Context& cx, Var operand, std::string_view library_class) {
  return value(cx, {.op = Op::InstanceOf,
                    .args = {operand, load_binding(cx, cx.modules.find_global(library_class), {})}});
}

// `globalThis.name`, which is undefined if the library lacks it. None for other members.
Var global_member(Context& cx, ast::MemberExpression node) {
  if (!is_host_name(cx, unwrap(node.object()), "globalThis") || node.computed()) return 0;
  const std::string_view name = node.property().source();
  const Binding binding =
      name.starts_with("__") || name.starts_with("silt_") ? Binding{} : cx.modules.find_global(name);
  return binding ? load_binding(cx, binding, node) : constant(cx, kUndefined);
}

// Each evaluation makes a new object, but the pattern is compiled once.
Var regular_expression(Context& cx, Node node) {
  const std::string_view raw = node.source();
  const std::string_view pattern = raw.substr(1, raw.rfind('/') - 1);
  const std::string_view letters = raw.substr(raw.rfind('/') + 1);
  const Var source = string(cx, cx.program.names.intern(pattern));
  const Var flags = string(cx, cx.program.names.intern(letters));
  const bool has_properties = letters.find_first_of("uv") != letters.npos &&
                              (pattern.find("\\p") != pattern.npos || pattern.find("\\P") != pattern.npos);
  const Var code = once(cx, lazy_global(cx, "pattern"), [&] {
    return call_library(cx, has_properties ? "__compilePattern" : "__compilePlainPattern", {source, flags});
  });
  const Var has_names = constant(cx, pattern.find("(?<") != pattern.npos ? kTrue : kFalse);
  return call_library(cx, "__regExp", {source, flags, code, has_names});
}

// `require.main === module`. None for other comparisons.
Var entry_test(Context& cx, ast::BinaryExpression node) {
  const auto access = node.left().try_as<ast::MemberExpression>();
  if (node.op() != Operator::StrictEqual || !access || !is_host_name(cx, access.object(), "require") ||
      access.property().source() != "main" || !is_host_name(cx, node.right(), "module"))
    return 0;
  return constant(cx, cx.module == cx.modules.ordered().back() ? kTrue : kFalse);
}

// A method borrowed as in `Object.prototype.hasOwnProperty`. None for other members.
Var borrowed_method(Context& cx, ast::MemberExpression node) {
  const auto prototype = node.object().try_as<ast::MemberExpression>();
  if (!prototype || node.computed() || prototype.computed() || prototype.property().source() != "prototype")
    return 0;
  const Class* klass = static_class(cx, prototype.object());
  const Member* member =
      klass != nullptr ? klass->find(property_name(cx, node.property(), false), false) : nullptr;
  return member != nullptr && member->method != nullptr ? function_ref(cx, member->method) : 0;
}

Var tagged_template(Context& cx, ast::TaggedTemplateExpression node) {
  const auto access = node.tag().try_as<ast::MemberExpression>();
  const bool is_raw =
      access && is_host_name(cx, access.object(), "String") && access.property().source() == "raw";
  if (is_raw) return template_literal(cx, node.quasi().as<ast::TemplateLiteral>(), true);
  Instr call = {.op = Op::Call, .args = {0, 0}};
  if (access && !static_binding(cx, access) && !access.object().is<ast::Super>()) {
    const Reference method = reference(cx, access);
    call.name = method.name;
    call.args = {load(cx, method), method.object};
  } else {
    call.args[0] = expression(cx, node.tag());
  }
  const NodeList parts = node.quasi().as<ast::TemplateLiteral>().parts();
  const auto texts = [&](bool is_cooked) {
    Instr array = {.op = Op::NewArray};
    for (const Node part : parts)
      if (part.is<ast::TemplateElement>())
        array.args.push_back(
            string(cx, cx.program.names.intern(is_cooked ? cook(part.source()) : raw_value(part.source()))));
    return value(cx, std::move(array));
  };
  call.args.push_back(once(cx, lazy_global(cx, "template"), [&] {
    return call_library(cx, "__template", {texts(true), texts(false)});
  }));
  for (const Node part : parts)
    if (!part.is<ast::TemplateElement>()) call.args.push_back(expression(cx, part));
  return value(cx, std::move(call));
}

Var meta_property(Context& cx, Node node) {
  if (!node.source().starts_with("new"))
    return unsupported(cx, node, "`import.meta` is", "take paths from process.argv");
  if (!cx.frame->node.is<ast::Class>())
    return unsupported(cx, node, "`new.target` outside a constructor is", "use a class");
  return get(cx, load_this(cx, node), cx.program.names.intern("constructor"));
}

}  // namespace silt::native::lowering
