#include "syntax/queries.h"

#include <cctype>

namespace silt {

namespace {

bool has_tag(std::string_view comment, std::string_view tag) {
  for (size_t at = comment.find(tag); at != std::string_view::npos; at = comment.find(tag, at + 1)) {
    const char next = comment[at + tag.size()];
    if (std::isalnum(static_cast<unsigned char>(next)) == 0 && next != '_') return true;
  }
  return false;
}

}  // namespace

Node annotation_of(Node binding) {
  if (binding.is<ast::Identifier>()) return binding.as<ast::Identifier>().type_annotation();
  if (binding.is<ast::Object>()) return binding.as<ast::Object>().type_annotation();
  if (binding.is<ast::Array>()) return binding.as<ast::Array>().type_annotation();
  return binding.is<ast::Spread>() ? binding.as<ast::Spread>().type_annotation() : Node();
}

bool has_modifier(Node parameter) {
  const auto property = parameter.try_as<ast::TSParameterProperty>();
  return property && (property.accessibility() != Accessibility::None || property.is_readonly() ||
                      property.is_override() || property.is_static());
}

bool is_type_cast_comment(std::string_view comment) {
  return comment.starts_with("/**") && (has_tag(comment, "@type") || has_tag(comment, "@satisfies"));
}

}  // namespace silt
