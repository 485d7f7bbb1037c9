// Angular's bindings, and the expressions of its blocks.

#include "doc/lines.h"
#include "format/html/bindings.h"
#include "format/html/characters.h"

namespace silt::format::html {

namespace {

std::optional<Fragment> fragment_for(std::string_view name) {
  if ((name.starts_with('(') && name.ends_with(')')) || name.starts_with("on-"))
    return Fragment::AngularAction;
  if (name.starts_with('*')) return Fragment::AngularMicrosyntax;
  const bool is_binding = (name.starts_with('[') && name.ends_with(']')) || name.starts_with("bind-") ||
                          name.starts_with("bindon-") ||
                          (name.starts_with("ng-") && has_word("if show hide class style", name.substr(3)));
  return is_binding ? std::optional(Fragment::AngularExpression) : std::nullopt;
}

bool is_description(std::string_view name) { return name == "i18n" || name.starts_with("i18n-"); }

// i18n="meaning|description@@id", where nothing may come between the id and the quote.
Doc build_description(Context& context, std::string_view value) {
  doc::Builder& b = context.builder;
  const bool has_id = contains(value, "@@");
  doc::Parts words(b);
  for (std::string_view word = take_word(value); !word.empty(); word = take_word(value)) {
    if (!words.empty()) words.add(doc::kLine);
    words.add(b.text(word));
  }
  return b.concat(b.indent(doc::kSoftLine, b.fill(words.items())), has_id ? doc::kEmpty : doc::kSoftLine);
}

// title="Hello, {{ name }}"
std::optional<Doc> build_interpolations(Context& context, std::string_view value) {
  constexpr size_t kBraces = 2;
  const Setting setting = {
      .fragment = Fragment::AngularExpression, .in_attribute = true, .in_interpolation = true};
  doc::Builder& b = context.builder;
  doc::Parts parts(b);
  for (size_t open = value.find("{{"); open != std::string_view::npos; open = value.find("{{")) {
    const size_t start = open + kBraces;
    const size_t close = value.find("}}", start + 1);
    if (close == std::string_view::npos) break;
    if (const std::optional<Doc> expression =
            embed_expression(context, value.substr(start, close - start), setting)) {
      // A dollar is in one piece with the braces, for a script's template to escape.
      const size_t opener = value.substr(0, open).ends_with('$') ? open - 1 : open;
      const Doc before = doc::text_lines(b, value.substr(0, opener));
      parts.add(before, b.group(b.text(value.substr(opener, start - opener)),
                                b.indent(doc::kLine, b.group(*expression)), doc::kLine, "}}"));
    } else {
      parts.add(doc::text_lines(b, value.substr(0, close + kBraces)));
    }
    value.remove_prefix(close + kBraces);
  }
  if (parts.empty()) return std::nullopt;
  return b.concat(parts.concat(), doc::text_lines(b, value));
}

}  // namespace

bool is_angular_code(std::string_view name) { return fragment_for(name) || is_description(name); }

std::optional<Doc> build_angular_attribute(Context& context, const Binding& binding) {
  if (const std::optional<Fragment> fragment = fragment_for(binding.name)) {
    return build_delimited(
        context, binding.value,
        {.fragment = *fragment, .in_attribute = true, .holds_classes = holds_classes(context, binding.name)});
  }
  if (is_description(binding.name)) return build_description(context, binding.value);
  return build_interpolations(context, binding.value);
}

std::optional<Doc> build_block_parameters(Context& context, std::string_view name,
                                          std::string_view parameters) {
  if (name != "if" && name != "else if" && name != "for" && name != "switch" && name != "case")
    return std::nullopt;
  return build_delimited(context, parameters, {.fragment = Fragment::AngularMicrosyntax});
}

std::optional<Doc> build_let_value(Context& context, std::string_view code) {
  return embed_expression(context, code, {.fragment = Fragment::AngularExpression});
}

}  // namespace silt::format::html
