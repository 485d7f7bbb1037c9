// Destructuring.

#include "native/general/context.h"

namespace silt::native::general {
namespace {

void bind_array(Context& cx, ast::ArrayPattern pattern, const Operand& iterable, bool declares) {
  with_iteration(cx, iterable, pattern, [&](const Operand& source) {
    uint32_t count = 0;
    for (const Node item : pattern.elements()) {
      const std::string position = std::to_string(count++);
      const auto next = [&] {
        return evaluate(cx, c_call("silt_or_undefined", {c_call("silt_step", {source.text, position})}));
      };
      const auto others = [&] {
        Operand array = evaluate(cx, "silt_rest(0, NULL, 0)");
        statement_of(cx, "silt_append_rest", {array.text, source.text, position});
        return array;
      };
      if (item.is<ast::Hole>()) {
        statement_of(cx, "silt_step_slowly", {source.text, position, "false"});
      } else if (const auto rest = item.try_as<ast::RestElement>()) {
        bind(cx, rest.argument(), others, declares);
      } else {
        bind(cx, item, next, declares);
      }
    }
  });
}

void bind_object(Context& cx, ast::ObjectPattern pattern, const Operand& object, bool declares) {
  const NodeList items = pattern.properties();
  const bool reads_first =
      !items.empty() && items.front().is<ast::Property>() && !items.front().as<ast::Property>().computed();
  if (!reads_first) call_library(cx, "__requireObject", {object});
  std::vector<Operand> taken;
  const auto others = [&] {
    Operand copy = evaluate(cx, "silt_create(silt_roots.object_prototype)");
    statement_of(cx, "silt_copy_properties", {copy.text, boxed(object), "true", pass(cx, taken)});
    return copy;
  };
  for (const Node item : items) {
    if (const auto rest = item.try_as<ast::RestElement>()) return bind(cx, rest.argument(), others, declares);
    const auto property = item.as<ast::Property>();
    Node written = property.key() ? property.key() : property.value();
    if (written.is<ast::AssignmentPattern>()) written = written.as<ast::AssignmentPattern>().left();
    const Key key = key_of(cx, written, property.computed());
    taken.push_back(key.value);
    bind(
        cx, property.value(),
        [&] {
          return load(cx, {item, object, key});
        },
        declares);
  }
}

}  // namespace

// A target is evaluated before its value.
void bind(Context& cx, Node pattern, const std::function<Operand()>& value, bool declares) {
  if (const auto fallback = pattern.try_as<ast::AssignmentPattern>()) {
    const std::string name = fallback.left().is<ast::Identifier>() ? identifier_name(fallback.left()) : "";
    const auto chosen = [&] {
      const Operand given = value();
      return choose(
          cx, c_infix(boxed(given), "==", "SILT_UNDEFINED"),
          [&] { return expression(cx, fallback.right(), name); }, [&] { return given; });
    };
    bind(cx, fallback.left(), chosen, declares);
  } else if (pattern.is<ast::ArrayPattern>()) {
    bind_array(cx, pattern.as<ast::ArrayPattern>(), value(), declares);
  } else if (pattern.is<ast::ObjectPattern>()) {
    bind_object(cx, pattern.as<ast::ObjectPattern>(), value(), declares);
  } else if (declares) {
    store_identifier(cx, pattern, value(), true);
  } else {
    const Reference target = reference(cx, pattern);
    store(cx, target, value());
  }
}

}  // namespace silt::native::general
