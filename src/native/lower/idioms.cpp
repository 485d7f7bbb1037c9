// Idioms that mention what silt does not have as values: `require`, prototypes and template objects.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {

bool Lowerer::is_host_name(Node node, std::string_view name) const {
  return node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == name &&
         is_ambient(*module_, node);
}

// Whether any source has this text. A program without it cannot use the feature that the text spells.
bool Lowerer::is_mentioned(std::string_view text) {
  if (const auto known = mentions_.find(text); known != mentions_.end()) return known->second;
  return mentions_[std::string(text)] = std::ranges::any_of(modules_.ordered(), [&](const Module* module) {
           return module->tree.source().find(text) != std::string_view::npos;
         });
}

Var Lowerer::require(Node node, Node specifier) {
  const Binding binding = specifier.is<ast::StringLiteral>()
                              ? modules_.find_library(to_utf8(string_value(specifier.source())))
                              : Binding{};
  if (binding) return load_binding(binding, node);
  return unsupported(node, "`require` of anything but a module of silt's library is",
                     "use an `import` declaration with a relative path");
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
  if (access || is_mentioned("raw"))
    return unsupported(node, "a template tag that is a method or may read `raw` is",
                       "call the function with an array");
  Instr call = {.op = Op::Call, .args = {expression(node.tag()), 0, 0}};
  std::vector<Var> texts;
  for (const Node part : node.quasi().as<ast::TemplateLiteral>().parts()) {
    if (const auto element = part.try_as<ast::TemplateElement>()) {
      texts.push_back(string(program_.names.intern(cook(element.raw()))));
    } else {
      call.args.push_back(expression(part));
    }
  }
  call.args[2] = value({.op = Op::NewArray, .args = texts});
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
