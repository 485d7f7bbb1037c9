// Substitutions may stand only between definitions, so each stretch of text is formatted on its own.

#include "format/js/embed/graphql_template.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "doc/map_text.h"
#include "format/core/composer.h"
#include "format/js/embed/language_comment.h"
#include "format/js/templates.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

bool is_graphql_tag(Node tag) {
  const auto member = tag.try_as<MemberExpression>();
  if (!member) return is_named(tag, "gql") || is_named(tag, "graphql");
  return is_named(member.object(), "graphql") && is_named(member.property(), "experimental");
}

bool claims(const Context& context, Template node) {
  const Node parent = context.parent(node);
  const auto tagged = parent.try_as<TaggedTemplateExpression>();
  const auto call = parent.try_as<CallExpression>();
  if ((tagged && is_graphql_tag(tagged.tag())) || (call && is_named(call.callee(), "graphql"))) return true;
  return has_language_comment(context, node, "/* GraphQL */");
}

// Nothing if the text has an escape that stands for no character.
std::optional<std::string> text_at(Template node, uint32_t index) {
  const std::optional<std::string> text = cooked_template(node.parts()[index].as<TemplateElement>().raw());
  if (!text || find_invalid_utf8(*text)) return std::nullopt;
  return with_line_feeds(*text);
}

// Without the white space at their ends.
using Lines = std::vector<std::string_view>;

Lines lines_of(std::string_view text) {
  Lines lines;
  for (size_t start = 0; start <= text.size();) {
    const size_t stop = std::min(text.find('\n', start), text.size());
    lines.push_back(trim(text.substr(start, stop - start)));
    start = stop + 1;
  }
  return lines;
}

bool has_definitions(const Lines& lines) {
  return std::ranges::any_of(lines, [](std::string_view line) { return !line.empty() && line[0] != '#'; });
}

// One blank line is kept between two comments.
Doc print_comments(doc::Builder& builder, const Lines& lines) {
  Parts parts(builder);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty()) continue;
    if (!parts.empty()) parts.add(kHardLine, lines[i - 1].empty() ? kHardLine : kEmpty);
    parts.add(builder.text(lines[i]));
  }
  return parts.concat();
}

std::optional<Doc> escape(doc::Builder& builder, std::string_view text) {
  if (text.find_first_of("\\`") == std::string_view::npos && text.find("${") == std::string_view::npos) {
    return std::nullopt;
  }
  std::string escaped;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' || text[i] == '`' || text.substr(i).starts_with("${")) escaped += '\\';
    escaped += text[i];
  }
  return builder.text(escaped);
}

// Adds the stretch at `index`, with a line break before each of its lines. False if it cannot be formatted.
bool add_stretch(Printer& p, Template node, uint32_t index, Parts& parts) {
  const std::optional<std::string> text = text_at(node, index);
  if (!text) return false;
  const Lines lines = lines_of(*text);
  const bool is_first = index == 0;
  const bool is_last = index + 1 == node.parts().size();
  // The substitution would be part of a comment.
  if (!is_last && lines.back().find('#') != std::string_view::npos) return false;

  const std::optional<Doc> printed = has_definitions(lines)
                                         ? p.composer->embed({format::Parser::GraphQL, *text})
                                         : print_comments(p.docs(), lines);
  if (!printed) return false;
  const size_t count = lines.size();
  const bool starts_blank = !is_first && count > 2 && lines[0].empty() && lines[1].empty();
  const bool ends_blank = !is_last && count > 2 && lines[count - 1].empty() && lines[count - 2].empty();
  if (starts_blank && (*printed || !is_last)) parts.add(kHardLine);
  if (!*printed) return true;
  const Doc escaped =
      doc::map_text(p.docs(), *printed, [&](std::string_view piece) { return escape(p.docs(), piece); });
  parts.add(kHardLine, escaped, ends_blank ? kHardLine : kEmpty);
  return true;
}

Doc print(Printer& p, Template node) {
  const uint32_t count = node.parts().size();
  // All the text is tried first, because a substitution's comments can be printed only once.
  std::vector<Doc> stretches;
  for (uint32_t i = 0; i < count; i += 2) {
    Parts stretch(p.docs());
    if (!add_stretch(p, node, i, stretch)) return kEmpty;
    stretches.push_back(stretch.concat());
  }
  Parts parts(p.docs());
  for (uint32_t i = 0; i < count; i += 2) {
    parts.add(stretches[i / 2]);
    if (i + 1 < count) parts.add(kHardLine, print_substitution(p, node, i + 1));
  }
  return p.concat("`", p.indent(parts.concat()), kHardLine, "`");
}

bool is_equivalent(format::Composer& composer, const Context& /*context*/, Template before, Template after) {
  for (uint32_t i = 0; i < before.parts().size(); i += 2) {
    const std::optional<std::string> old_text = text_at(before, i);
    const std::optional<std::string> new_text = text_at(after, i);
    if (!old_text || !new_text) return false;
    Lines old_lines = lines_of(*old_text);
    if (has_definitions(old_lines)) {
      if (!composer.is_equivalent({format::Parser::GraphQL, *old_text}, *new_text)) return false;
      continue;
    }
    Lines new_lines = lines_of(*new_text);
    std::erase(old_lines, "");
    std::erase(new_lines, "");
    if (old_lines != new_lines) return false;
  }
  return true;
}

}  // namespace

const TemplateLanguage kGraphQLTemplates = {claims, print, is_equivalent};

}  // namespace silt::js
