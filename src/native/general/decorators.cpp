#include "native/general/decorators.h"

#include <algorithm>

namespace silt::native::general {
namespace {

// A decorator that is a property is called as a method.
Operand list_of(Context& cx, NodeList decorators) {
  Operand list = evaluate(cx, "silt_rest(0, NULL, 0)");
  for (const Node item : decorators) {
    const Node written = item.as<ast::Decorator>().expression();
    const Reference from = static_binding(cx, written) ? Reference{written} : reference(cx, written);
    call_library(cx, "__addDecorator", {list, load(cx, from), from.object.value_or(Operand{})});
  }
  return list;
}

std::string_view kind_name(ast::Member member) {
  if (member.is<ast::AccessorProperty>()) return "accessor";
  if (!member.is<ast::MethodDefinition>()) return "field";
  return member.role() == MemberRole::Getter   ? "getter"
         : member.role() == MemberRole::Setter ? "setter"
                                               : "method";
}

}  // namespace

bool is_decorated(Node member) {
  return member.is<ast::AccessorProperty>() ||
         (member.is<ast::Member>() && !member.as<ast::Member>().decorators().empty());
}

std::string decorations_name(ast::Class node) {
  const bool is_needed = !node.decorators().empty() ||
                         std::ranges::any_of(node.body().as<ast::ClassBody>().members(), is_decorated);
  return is_needed ? "decorations " + std::to_string(node.start()) : "";
}

void start_decorations(Context& cx, ast::Class node) {
  const std::string name = decorations_name(node);
  if (name.empty()) return;
  const Operand is_legacy = {
      cx.modules.settings().has_legacy_decorators && !cx.module->is_javascript ? "true" : "false",
      Form::Boolean};
  store_named(cx, name, call_library(cx, "__decorations", {list_of(cx, node.decorators()), is_legacy}));
}

void add_decoration(Context& cx, ast::Class node, ast::Member member, const Operand& holder) {
  const bool is_private = member.key().is<ast::PrivateIdentifier>();
  if (member.computed() || (is_private && member.is<ast::AccessorProperty>())) {
    refuse(cx, member, "a decorator on a computed name, or a private `accessor`, is not supported",
           "give it a plain name");
    return;
  }
  tell_decorations(cx, node, "__addMember",
                   {number(member.start()),
                    list_of(cx, member.decorators()),
                    text(cx, kind_name(member)),
                    holder,
                    key_of(cx, member.key(), false).value,
                    {member.is_static() ? "true" : "false", Form::Boolean}});
}

Operand tell_decorations(Context& cx, ast::Class node, std::string_view method,
                         const std::vector<Operand>& arguments) {
  const std::string name = decorations_name(node);
  return name.empty() ? arguments.front() : call_method(cx, load_named(cx, name), method, arguments);
}

}  // namespace silt::native::general
