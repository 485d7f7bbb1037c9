#include "format/js/embed/markdown_template.h"

#include <string>

#include "doc/map_text.h"
#include "format/core/composer.h"

namespace silt::js {

namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool claims(const Context& context, Template node) {
  const auto tagged = context.parent(node).try_as<TaggedTemplateExpression>();
  if (!tagged || tagged.tag() == node || !tagged.tag().is<Identifier>() || node.parts().size() != 1)
    return false;
  const std::string_view tag = tagged.tag().as<Identifier>().name();
  return tag == "md" || tag == "markdown";
}

std::string_view raw_text(Template node) { return node.parts()[0].as<TemplateElement>().raw(); }

// Of the first line that is not blank.
std::string_view indentation_in(std::string_view text) {
  const std::string_view white = text.substr(0, text.find_first_not_of(" \t\n"));
  return white.substr(white.rfind('\n') + 1);
}

size_t final_backslashes(std::string_view text) { return text.size() - (text.find_last_not_of('\\') + 1); }

// The template's text without its indentation, and with backticks and the backslashes before them unescaped.
std::string markdown_in(Template node) {
  const std::string_view raw = raw_text(node);
  const std::string_view indentation = indentation_in(raw);
  std::string text;
  for (size_t offset = 0; offset < raw.size(); ++offset) {
    const bool starts_line = offset == 0 || raw[offset - 1] == '\n';
    if (starts_line && raw.substr(offset).starts_with(indentation)) offset += indentation.size();
    if (offset == raw.size()) break;
    if (raw[offset] == '`') text.erase(text.size() - (final_backslashes(text) + 1) / 2);
    text += raw[offset];
  }
  return text;
}

std::optional<Doc> escape_backticks(doc::Builder& builder, std::string_view text) {
  if (text.find('`') == kNowhere) return std::nullopt;
  std::string escaped;
  for (const char c : text) {
    if (c == '`') escaped.append(final_backslashes(escaped) + 1, '\\');
    escaped += c;
  }
  return builder.text(escaped);
}

Doc print_template(Printer& p, Template node) {
  doc::Builder& builder = p.docs();
  const std::optional<Doc> markdown = p.composer->embed({format::Parser::Markdown, markdown_in(node)});
  if (!markdown) return kEmpty;
  const Doc text = doc::map_text(builder, *markdown,
                                 [&](std::string_view piece) { return escape_backticks(builder, piece); });
  // Text that the author keeps at the margin stays there.
  const Doc lines = indentation_in(raw_text(node)).empty()
                        ? builder.concat(doc::kLiteralLine, builder.dedent_to_root(text))
                        : builder.indent(kSoftLine, text);
  return builder.concat("`", lines, kSoftLine, "`");
}

bool is_equivalent(format::Composer& composer, const Context& /*context*/, Template before, Template after) {
  return composer.is_equivalent({format::Parser::Markdown, markdown_in(before)}, markdown_in(after));
}

}  // namespace

const TemplateLanguage kMarkdownTemplate = {claims, print_template, is_equivalent};

}  // namespace silt::js
