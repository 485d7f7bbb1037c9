#include "doc/lines.h"
#include "doc/map_text.h"
#include "format/core/markup_placeholder.h"
#include "format/html/bindings.h"
#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/plain_expressions.h"
#include "format/html/printer.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

constexpr std::string_view kDoubleQuote = "&quot;";
constexpr std::string_view kSingleQuote = "&apos;";

std::string escape(std::string_view text, char quote) {
  std::string escaped(text);
  replace_all(escaped, {&quote, 1}, quote == '"' ? kDoubleQuote : kSingleQuote);
  return escaped;
}

Doc escape_double_quotes(doc::Builder& builder, Doc value) {
  return doc::map_text(builder, value, [&](std::string_view text) {
    return contains(text, "\"") ? std::optional(builder.text(escape(text, '"'))) : std::nullopt;
  });
}

// What stands for `${expression}` in a template of a script.
bool is_placeholder(std::string_view value) {
  const std::optional<MarkupPlaceholder> found = find_markup_placeholder(value);
  return found && found->start == 0 && found->end == value.size();
}

// Quotes would make a string of `value={expression}`.
bool stays_unquoted(const Context& context, const Attribute& attribute) {
  const std::string_view value = attribute.value;
  return attribute.form == Attribute::Form::Unquoted &&
         (is_placeholder(value) ||
          (context.options.parser == Parser::Lwc && value.starts_with('{') && value.ends_with('}')));
}

// In the quotes that need fewer escapes.
Doc build_plain_value(doc::Builder& b, std::string_view value) {
  if (!contains(value, "\"")) return b.concat("=\"", doc::text_lines(b, value), "\"");
  if (std::ranges::count(value, '\'') < std::ranges::count(value, '"')) {
    return b.concat("='", doc::text_lines(b, escape(value, '\'')), "'");
  }
  return b.concat("=\"", doc::text_lines(b, escape(value, '"')), "\"");
}

// Whether a value has no quote, reference, brace or control character and, as classes, no space to spare.
bool is_plain_value(std::string_view value, bool is_classes) {
  if (is_classes && (value.starts_with(' ') || value.ends_with(' '))) return false;
  const auto find_special = [&](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    const Bytes16 special =
        bytes.in_range('\0', ' ' - 1) | bytes.equals('"') | bytes.equals('&') | bytes.equals('{');
    return (is_classes ? special | (bytes.equals(' ') & Bytes16::load(at + 1).equals(' ')) : special).bits();
  };
  return find_in(value, find_special) == value.size();
}

// Whether the tag's `>` does not start a line, even if the attributes have lines of their own.
bool holds_on_to_closer(const Context& context, const Node& element) {
  const Tree& tree = context.tree;
  // The line break that a neighbour needs comes here anyway.
  const bool gives_closer = element.is_self_closing ? takes_last_childs_delimiter(tree, tree[element.parent])
                                                    : takes_delimiter_before(tree, tree[element.first_child]);
  return gives_closer || context.options.bracket_same_line;
}

// Code needs no document if it is formatted already and is sure to fit on a line of its own.
bool is_plain_code(const Context& context, const Node& element, const Attribute& attribute) {
  const size_t margin = size_t{context.depth + 1} * context.options.tab_width;
  if (!context.takes_shortcuts || margin + attribute.span.size() > context.options.print_width) return false;
  if (&attribute == &context.tree.attributes(element).back() && holds_on_to_closer(context, element))
    return false;
  // Angular's actions, microsyntax and descriptions have rules of their own.
  const bool is_expression = context.options.parser == Parser::Vue || attribute.name.starts_with('[');
  return is_expression && is_plain_expression(attribute.value);
}

// Whether it is printed as it is written, on one line.
bool is_plain(const Context& context, const Node& element, const Attribute& attribute) {
  const std::string_view name = attribute.name;
  const std::string_view written = context.tree.text(attribute.span);
  if (name.data() != written.data()) return false;
  if (attribute.form == Attribute::Form::Bare) return true;
  if (attribute.form != Attribute::Form::Quoted || !written.ends_with('"') ||
      written.size() != name.size() + attribute.value.size() + std::string_view("=\"\"").size()) {
    return false;
  }
  if (name == "style" || name == "srcset" || name == "allow" || name.starts_with("on")) return false;
  const bool is_code = (context.options.parser == Parser::Vue && is_vue_code(element, name)) ||
                       (context.options.parser == Parser::Angular && is_angular_code(name));
  return is_code ? is_plain_code(context, element, attribute)
                 : is_plain_value(attribute.value, name == "class");
}

Doc build_attribute(Context& context, const Node& element, const Attribute& attribute) {
  if (is_plain(context, element, attribute)) return context.text(context.tree.text(attribute.span));
  doc::Builder& b = context.builder;
  if (attribute.form == Attribute::Form::Comment) {
    const bool ends_line = context.tree.text(attribute.span).starts_with("//");
    return b.concat(copy_source(context, attribute.span), ends_line ? doc::kBreakParent : doc::kEmpty);
  }
  const Doc name = context.text(attribute.name);
  if (attribute.form == Attribute::Form::Bare) return name;
  if (stays_unquoted(context, attribute)) return b.concat(name, "=", context.text(attribute.value));
  std::string buffer;
  const std::string_view value = unescape_quotes(attribute.value, buffer);
  const size_t earlier_documents = b.size();
  const std::optional<Doc> formatted = build_attribute_value(context, element, attribute.name, value);
  if (!formatted) return b.concat(name, build_plain_value(b, value));
  const bool may_have_quotes =
      (contains(value, "'") || contains(value, "\"")) && doc::may_hold(b, *formatted, earlier_documents, '"');
  return b.concat(name, "=\"", b.group(may_have_quotes ? escape_double_quotes(b, *formatted) : *formatted),
                  "\"");
}

// The names in `<!-- prettier-ignore-attribute a b -->`, where none means all.
std::optional<std::string_view> ignored_attributes(const Node& comment) {
  std::string_view words = comment.value;
  if (comment.kind != Kind::Comment || take_word(words) != "prettier-ignore-attribute") return std::nullopt;
  return strip(words);
}

// Between the last attribute and the `>`.
Doc build_last_line(Context& context, const Node& element, bool stays_on_line) {
  if (stays_on_line || holds_on_to_closer(context, element)) {
    return element.is_self_closing ? context.builder.concat(" ") : doc::kEmpty;
  }
  return element.is_self_closing ? doc::kLine : doc::kSoftLine;
}

std::optional<Doc> expandable_if_any(Context& context, std::optional<Doc> contents) {
  return contents ? std::optional(expandable(context, *contents)) : std::nullopt;
}

// The values that HTML itself gives a syntax.
std::optional<Doc> build_html_value(Context& context, const Binding& binding) {
  const auto& [element, name, value] = binding;
  if (name == "srcset" && (element.is_element("img") || element.is_element("source"))) {
    return build_source_set(context, value);
  }
  // Some template language is at work, or the markup stands in another language.
  if (contains(value, "{{") || context.composer.job().setting.host) return std::nullopt;
  if (name == "class") return build_classes(context, value);
  if (name == "style") {
    const Setting setting = {.fragment = Fragment::Declarations, .in_attribute = true};
    return expandable_if_any(context, embed(context, {Parser::Css, value, setting}));
  }
  if (name == "allow" && element.is_element("iframe")) return build_permissions(context, value);
  if (is_event_handler(name)) return expandable_if_any(context, build_event_handler(context, value));
  return std::nullopt;
}

}  // namespace

std::string_view unescape_quotes(std::string_view value, std::string& buffer) {
  if (!contains(value, kDoubleQuote) && !contains(value, kSingleQuote)) return value;
  buffer = value;
  replace_all(buffer, kDoubleQuote, "\"");
  replace_all(buffer, kSingleQuote, "'");
  return buffer;
}

std::optional<Doc> build_attribute_value(Context& context, const Node& element, std::string_view name,
                                         std::string_view value) {
  if (value.empty() || !embeds(context)) return std::nullopt;
  const Binding binding = {element, name, value};
  if (const std::optional<Doc> document = build_html_value(context, binding)) return document;
  if (context.options.parser == Parser::Vue) return build_vue_attribute(context, binding);
  if (context.options.parser == Parser::Angular) return build_angular_attribute(context, binding);
  return std::nullopt;
}

bool has_plain_attributes(const Context& context, const Node& element) {
  if (context.options.single_attribute_per_line && element.attribute_count > 1) return false;
  return std::ranges::all_of(context.tree.attributes(element), [&](const Attribute& attribute) {
    return is_plain(context, element, attribute);
  });
}

Doc build_attributes(Context& context, const Node& element) {
  doc::Builder& b = context.builder;
  const std::span<const Attribute> attributes = context.tree.attributes(element);
  if (attributes.empty()) return element.is_self_closing ? b.concat(" ") : doc::kEmpty;

  // <script src="https://example.com/a/path/that/is/too/long/for/the/line.js"></script>
  const bool stays_on_line = element.is_element("script") && attributes.size() == 1 &&
                             attributes[0].name == "src" && !element.first_child;
  const bool one_a_line = context.options.single_attribute_per_line && !element.is_vue_block;
  const std::optional<std::string_view> ignored = ignored_attributes(context.tree[element.previous]);
  doc::Parts parts(b);
  Doc line = stays_on_line ? b.concat(" ") : doc::kLine;
  for (const Attribute& attribute : attributes) {
    const bool is_kept = ignored && attribute.form != Attribute::Form::Comment &&
                         (ignored->empty() || has_word(*ignored, attribute.name));
    parts.add(line,
              is_kept ? copy_source(context, attribute.span) : build_attribute(context, element, attribute));
    line = one_a_line ? doc::kHardLine : doc::kLine;
  }
  return b.concat(b.indent(parts.concat()), build_last_line(context, element, stays_on_line));
}

}  // namespace silt::format::html
