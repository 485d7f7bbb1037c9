// Expressions that any dialect may have.

#include "format/html/bindings.h"

namespace silt::format::html {

std::optional<Doc> build_event_handler(Context& context, std::string_view code) {
  return embed(context,
               {Parser::Babel, code, {.fragment = Fragment::EventHandler, .in_attribute = true}, ""});
}

std::optional<Doc> build_interpolated(Context& context, std::string_view code) {
  Fragment fragment = Fragment::Expression;
  if (context.options.parser == Parser::Vue) fragment = Fragment::VueBinding;
  if (context.options.parser == Parser::Angular) fragment = Fragment::AngularExpression;
  return embed_expression(context, code, {.fragment = fragment, .in_interpolation = true});
}

std::optional<Doc> embed_expression(Context& context, std::string_view code, const Setting& setting) {
  const bool is_typescript = context.uses_typescript || setting.fragment == Fragment::TypeParameters;
  return embed(context, {is_typescript ? Parser::TypeScript : Parser::Babel, code, setting, ""});
}

std::optional<Doc> build_delimited(Context& context, std::string_view code, const Setting& setting) {
  const std::optional<Doc> value = embed_expression(context, code, setting);
  if (!value || context.builder.label_of(*value) == kDelimitedFragment) return value;
  return expandable(context, *value);
}

}  // namespace silt::format::html
