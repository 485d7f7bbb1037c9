#include "format/js/embed/embed.h"

#include <algorithm>
#include <initializer_list>

#include "format/js/embed/css_template.h"
#include "format/js/embed/graphql_template.h"
#include "format/js/embed/html_template.h"
#include "format/js/embed/markdown_template.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

// The first that claims a template has it.
const std::initializer_list<const TemplateLanguage*> kLanguages = {
    // Stylesheets
    &kCssTemplates,

    // GraphQL
    &kGraphQLTemplates,

    // HTML and Angular
    &kHtmlTemplates,
    &kAngularTemplates,

    // Markdown
    &kMarkdownTemplate,
};

// css`content: "\201C"`
bool has_invalid_escape(Node part) {
  if (!part.is<TemplateElement>()) return false;
  const std::string_view raw = part.as<TemplateElement>().raw();
  return raw.find('\\') != std::string_view::npos && !cooked_template(raw);
}

}  // namespace

const TemplateLanguage* language_of(const Context& context, const FormatOptions& options, Template node) {
  if (options.embedded_language_formatting == FormatOptions::EmbeddedFormatting::Off || is_json(options) ||
      !node.is<TemplateLiteral>()) {
    return nullptr;
  }
  for (const TemplateLanguage* language : kLanguages) {
    if (language->claims(context, node)) return language;
  }
  return nullptr;
}

bool has_language(const Printer& p, Node node) {
  if (node.is<TaggedTemplateExpression>()) node = node.as<TaggedTemplateExpression>().quasi();
  return node.is<TemplateLiteral>() && language_of(p.context, p.options, node.as<Template>()) != nullptr;
}

Doc print_embedded(Printer& p, Template node) {
  const TemplateLanguage* language = language_of(p.context, p.options, node);
  if (language == nullptr) return kEmpty;
  const NodeList parts = node.parts();
  if (parts.size() == 1 && trim(parts[0].as<TemplateElement>().raw()).empty()) return p.concat("``");
  if (std::ranges::any_of(parts, has_invalid_escape)) return kEmpty;
  const Doc printed = language->print(p, node);
  return printed && p.docs().label_of(printed) == 0 ? p.docs().labelled(kHuggedEmbed, printed) : printed;
}

}  // namespace silt::js
