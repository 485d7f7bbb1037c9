#include "format/js/embed/css_template.h"

#include <algorithm>

#include "doc/lines.h"
#include "doc/map_text.h"
#include "format/js/embed/angular_component.h"
#include "format/js/templates.h"

namespace silt::js {

namespace {

using format::kStylesheetPlaceholder;

// Recognising them

// Button.extend
bool is_extension(Node node) {
  const auto member = node.try_as<MemberExpression>();
  if (!member || !member.object().is<Identifier>() || !is_named(member.property(), "extend")) return false;
  const char initial = member.object().as<Identifier>().name()[0];
  return initial >= 'A' && initial <= 'Z';
}

// styled.div   styled(Button)   Button.extend
bool makes_component(Node node) {
  if (const auto call = node.try_as<CallExpression>()) return is_named(call.callee(), "styled");
  const auto member = node.try_as<MemberExpression>();
  return member && (is_named(member.object(), "styled") || is_extension(member));
}

bool is_stylesheet_tag(Node tag) {
  if (is_named(tag, "css") || makes_component(tag)) return true;
  // css.global   css.resolve
  if (const auto member = tag.try_as<MemberExpression>()) {
    return is_named(member.object(), "css") &&
           (is_named(member.property(), "global") || is_named(member.property(), "resolve"));
  }
  // styled.div.attrs({})
  const auto call = tag.try_as<CallExpression>();
  return call && call.callee().is<MemberExpression>() &&
         makes_component(call.callee().as<MemberExpression>().object());
}

bool has_jsx_name(Node name, std::string_view wanted) {
  return name.is<JSXIdentifier>() && name.as<JSXIdentifier>().name() == wanted;
}

bool is_attribute_named(Node node, std::string_view name) {
  return node.is<JSXAttribute>() && has_jsx_name(node.as<JSXAttribute>().name(), name);
}

// <style jsx>
bool is_styled_jsx(Node node) {
  if (!node.is<JSXElement>()) return false;
  const auto opening = node.as<JSXElement>().opening().as<JSXOpeningElement>();
  if (!has_jsx_name(opening.name(), "style")) return false;
  return std::ranges::any_of(opening.attributes(), [](Node each) { return is_attribute_named(each, "jsx"); });
}

// @Component({ styles: [`...`] })
bool is_component_style(const Context& context, Node node) {
  const Node parent = context.parent(node);
  const Node value = parent.is<ArrayExpression>() ? parent : node;
  return is_component_property(context, value, "styles");
}

bool claims(const Context& context, Template node) {
  const Node parent = context.parent(node);
  if (const auto tagged = parent.try_as<TaggedTemplateExpression>()) return is_stylesheet_tag(tagged.tag());
  if (parent.is<JSXExpressionContainer>()) {
    const Node holder = context.parent(parent);
    return is_attribute_named(holder, "css") || is_styled_jsx(holder);
  }
  return is_component_style(context, node);
}

// Printing them

// The raw text, with a placeholder for each substitution. Nothing if the text has a placeholder of its own.
std::optional<std::string> stylesheet_of(Template node) {
  const NodeList parts = node.parts();
  std::string text;
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    const std::string_view raw = parts[i].as<TemplateElement>().raw();
    if (raw.find(kStylesheetPlaceholder) != std::string_view::npos) return std::nullopt;
    text += raw;
    if (i + 1 == parts.size()) break;

    text += kStylesheetPlaceholder;
    text += std::to_string(i / 2);
  }
  return text;
}

// Gives nothing unless every placeholder is found, in its order.
Doc with_substitutions(Printer& p, Template node, Doc stylesheet) {
  const uint32_t count = node.parts().size() / 2;
  if (count == 0) return stylesheet;
  uint32_t found = 0;
  bool is_in_order = true;
  const Doc whole = doc::map_text(p.docs(), stylesheet, [&](std::string_view text) -> std::optional<Doc> {
    size_t at = text.find(kStylesheetPlaceholder);
    if (at == std::string_view::npos) return std::nullopt;
    Parts pieces(p.docs());
    for (; at != std::string_view::npos; at = text.find(kStylesheetPlaceholder)) {
      pieces.add(doc::text_lines(p.docs(), text.substr(0, at)));
      text.remove_prefix(at + kStylesheetPlaceholder.size());
      // Digits of the text may follow the number, as in `${color}80`.
      const std::string number = std::to_string(found);
      is_in_order &= found < count && text.starts_with(number);
      if (!is_in_order) return std::nullopt;
      text.remove_prefix(number.size());
      pieces.add(print_substitution(p, node, 2 * found++ + 1));
    }
    pieces.add(doc::text_lines(p.docs(), text));
    return pieces.concat();
  });
  return is_in_order && found == count ? whole : kEmpty;
}

Doc print(Printer& p, Template node) {
  const std::optional<std::string> text = stylesheet_of(node);
  if (!text) return kEmpty;
  const std::optional<Doc> stylesheet = p.composer->embed({.parser = format::Parser::Scss, .text = *text});
  const Doc whole = stylesheet ? with_substitutions(p, node, *stylesheet) : kEmpty;
  return whole ? p.concat("`", p.indent(kHardLine, whole), kSoftLine, "`") : kEmpty;
}

bool is_equivalent(format::Composer& composer, const Context& /*context*/, Template before, Template after) {
  const std::optional<std::string> old_text = stylesheet_of(before);
  const std::optional<std::string> new_text = stylesheet_of(after);
  return old_text && new_text &&
         composer.is_equivalent({.parser = format::Parser::Scss, .text = *old_text}, *new_text);
}

}  // namespace

const TemplateLanguage kCssTemplates = {claims, print, is_equivalent};

}  // namespace silt::js
