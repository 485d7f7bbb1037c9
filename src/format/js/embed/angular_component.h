#pragma once

#include "format/js/printer.h"

namespace silt::js {

// Whether the node is the value in `@Component({ name: value })`.
inline bool is_component_property(const Context& context, Node value, std::string_view name) {
  const auto property = context.parent(value).try_as<Property>();
  if (!property || property.computed() || !property.key() || !is_named(property.key(), name)) return false;
  const auto call = context.parent(context.parent(property)).try_as<CallExpression>();
  return call && is_named(call.callee(), "Component") && context.parent(call).is<Decorator>();
}

}  // namespace silt::js
