#pragma once

// Where markup holds expressions. Each function gives nothing if the text is to stay as it is written. None
// is called when embedded formatting is off.

#include <optional>
#include <string_view>

#include "format/html/context.h"

namespace silt::format::html {

// An attribute that has a value. `&quot;` and `&apos;` in that are already quotes.
struct Binding {
  const Node& element;
  std::string_view name;
  std::string_view value;
};

// Whether an attribute of this name may be formatted. In Angular, so may any that has an interpolation.
bool is_vue_code(const Node& element, std::string_view name);
bool is_angular_code(std::string_view name);

// What goes between an attribute's quotes. The caller groups it and escapes its double quotes.
std::optional<Doc> build_vue_attribute(Context& context, const Binding& binding);
std::optional<Doc> build_angular_attribute(Context& context, const Binding& binding);
// The statements of `onclick` and the like, in any dialect. The caller makes them expandable.
std::optional<Doc> build_event_handler(Context& context, std::string_view code);

// The expression between `{{` and `}}` in text. The caller adds the lines around it.
std::optional<Doc> build_interpolated(Context& context, std::string_view code);

// What goes between the parentheses of Angular's `@name (parameters)`. The caller groups it.
std::optional<Doc> build_block_parameters(Context& context, std::string_view name,
                                          std::string_view parameters);
// What follows the `=` of Angular's `@let`. The caller groups it.
std::optional<Doc> build_let_value(Context& context, std::string_view code);

// For the functions above.

// A fragment of JavaScript, or of TypeScript where the component's script is that.
std::optional<Doc> embed_expression(Context& context, std::string_view code, const Setting& setting);
// The same, made expandable unless it has brackets or quotes of its own to break in.
std::optional<Doc> build_delimited(Context& context, std::string_view code, const Setting& setting);

}  // namespace silt::format::html
