// The markup is formatted with a placeholder for each substitution, and those are then put into its document.
// So a template inside a substitution is built once, and is not seen by the markup around it.

#include "format/js/embed/html_template.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "doc/map_text.h"
#include "format/core/markup_placeholder.h"
#include "format/js/embed/angular_component.h"
#include "format/js/embed/language_comment.h"
#include "format/js/templates.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

using format::Parser;

// Recognising them

bool claims_html(const Context& context, Template node) {
  const auto tagged = context.parent(node).try_as<TaggedTemplateExpression>();
  if (tagged && is_named(tagged.tag(), "html")) return true;
  return has_language_comment(context, node, "/* HTML */");
}

bool claims_angular(const Context& context, Template node) {
  return is_component_property(context, node, "template");
}

// From a template to markup

// One that no placeholder in the template's own text has, as those of an enclosing template may be there.
uint32_t unused_series(Template node) {
  uint32_t series = 0;
  for (const Node part : node.parts()) {
    std::string_view text = part.is<TemplateElement>() ? part.as<TemplateElement>().raw() : "";
    while (const auto found = format::find_markup_placeholder(text)) {
      series = std::max(series, found->series + 1);
      text.remove_prefix(found->end);
    }
  }
  return series;
}

// Nothing if an escape stands for what could not be written without it.
std::optional<std::string> markup_of(Template node, uint32_t series) {
  const NodeList parts = node.parts();
  std::string markup;
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    const std::string_view raw = parts[i].as<TemplateElement>().raw();
    if (raw.find('\\') == std::string_view::npos) {
      markup += raw;
    } else {
      const std::optional<std::string> cooked = cooked_template(raw);
      if (!cooked || find_invalid_utf8(*cooked) || cooked->find_first_of({"\r\0", 2}) != std::string::npos) {
        return std::nullopt;
      }
      markup += *cooked;
    }
    if (i + 1 < parts.size()) format::append_markup_placeholder(markup, i / 2, series);
  }
  return markup;
}

// And back

// Inside a page's <script>, `</script` would end that.
bool is_in_page(const Printer& p) { return p.setting.host && *p.setting.host >= Parser::Html; }

bool needs_escape(const Printer& p, std::string_view text, size_t at) {
  const char c = text[at];
  if (c == '\\' || c == '`') return true;
  if (c == '$') return text.substr(at).starts_with("${");
  return c == '/' && at > 0 && text[at - 1] == '<' && text.substr(at).starts_with("/script") && is_in_page(p);
}

// Nothing if the text needs no backslash.
std::optional<Doc> escaped(Printer& p, std::string_view text) {
  size_t at = 0;
  while (at < text.size() && !needs_escape(p, text, at)) ++at;
  if (at == text.size()) return std::nullopt;
  p.scratch = text.substr(0, at);
  for (; at < text.size(); ++at) {
    if (needs_escape(p, text, at)) p.scratch += '\\';
    p.scratch += text[at];
  }
  return p.text(p.scratch);
}

// The next placeholder of the series that stands for one of `count` substitutions.
std::optional<format::MarkupPlaceholder> find_own_placeholder(std::string_view text, uint32_t series,
                                                              size_t count) {
  std::optional<format::MarkupPlaceholder> found = format::find_markup_placeholder(text);
  while (found && (found->series != series || found->index >= count)) {
    found = format::find_markup_placeholder(text, found->end);
  }
  return found;
}

// Asked before any substitution is built, since a plain template would build them all again.
bool has_all_placeholders(Printer& p, Template node, uint32_t series, Doc markup) {
  std::vector<bool> is_present(node.parts().size() / 2);
  if (is_present.empty()) return true;
  doc::map_text(p.docs(), markup, [&](std::string_view text) {
    while (const auto found = find_own_placeholder(text, series, is_present.size())) {
      is_present[found->index] = true;
      text.remove_prefix(found->end);
    }
    return std::optional<Doc>();
  });
  return std::ranges::find(is_present, false) == is_present.end();
}

Doc with_substitutions(Printer& p, Template node, uint32_t series, Doc markup) {
  std::vector<Doc> substitutions(node.parts().size() / 2);
  return doc::map_text(p.docs(), markup, [&](std::string_view text) -> std::optional<Doc> {
    auto found = find_own_placeholder(text, series, substitutions.size());
    if (!found) return escaped(p, text);
    Parts pieces(p.docs());
    const auto add_text = [&](std::string_view piece) {
      const std::optional<Doc> changed = escaped(p, piece);
      pieces.add(changed ? *changed : p.text(piece));
    };
    for (; found; found = find_own_placeholder(text, series, substitutions.size())) {
      add_text(text.substr(0, found->start));
      Doc& substitution = substitutions[found->index];
      if (!substitution) substitution = print_substitution(p, node, 2 * found->index + 1);
      pieces.add(substitution);
      text.remove_prefix(found->end);
    }
    add_text(text);
    return pieces.concat();
  });
}

template <Parser Dialect>
Doc print_markup(Printer& p, Template node) {
  const uint32_t series = unused_series(node);
  const std::optional<std::string> text = markup_of(node, series);
  const std::optional<Doc> markup =
      text ? p.composer->embed({.parser = Dialect, .text = *text}) : std::nullopt;
  if (!markup || !has_all_placeholders(p, node, series, *markup)) return kEmpty;
  const bool has_several_nodes = p.docs().label_of(*markup) > 1;
  const Doc contents = p.group(with_substitutions(p, node, series, *markup));

  // The markup gets lines of its own only where that adds no white space.
  const bool space_before = trim_start(*text).size() != text->size();
  const bool space_after = trim_end(*text).size() != text->size();
  const bool ignores_space = p.options.html_whitespace_sensitivity == FormatOptions::HtmlWhitespace::Ignore;
  if (ignores_space || (space_before && space_after)) {
    const Doc line = ignores_space ? kHardLine : kLine;
    return p.group("`", p.indent(line, contents), line, "`");
  }
  return p.docs().labelled(
      kLooseEmbed, p.group("`", p.when(space_before, " "), has_several_nodes ? p.indent(contents) : contents,
                           p.when(space_after, " "), "`"));
}

template <Parser Dialect>
bool has_same_markup(format::Composer& composer, const Context& /*context*/, Template before,
                     Template after) {
  const uint32_t series = unused_series(before);
  const std::optional<std::string> original = markup_of(before, series);
  const std::optional<std::string> formatted = markup_of(after, series);
  return original && formatted && composer.is_equivalent({.parser = Dialect, .text = *original}, *formatted);
}

}  // namespace

const TemplateLanguage kHtmlTemplates = {claims_html, print_markup<Parser::Html>,
                                         has_same_markup<Parser::Html>};
const TemplateLanguage kAngularTemplates = {claims_angular, print_markup<Parser::Angular>,
                                            has_same_markup<Parser::Angular>};

}  // namespace silt::js
